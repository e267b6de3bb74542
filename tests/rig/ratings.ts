export const rated = (fields) => ({
  kind: 'lookup',
  scope: 0,
  risk: 0,
  ambiguity: 0,
  depth: 0,
  steps: 2,
  checkable: false,
  needsContext: true,
  continues: false,
  corrects: false,
  unsure: false,
  ...fields,
});

export const LOOKUP = rated({ steps: 3 });
export const CHORE = rated({ kind: 'chore', risk: 1, steps: 3, continues: true });
export const ROUTINE = rated({ kind: 'feature', scope: 1, risk: 1, depth: 1, steps: 8, checkable: true });
export const RESEARCH = rated({ kind: 'research', scope: 1, depth: 1, steps: 10 });
export const RENAME = rated({ kind: 'bulk-edit', scope: 2, risk: 1, depth: 1, steps: 60, checkable: true });
export const REVIEW = rated({ kind: 'review', scope: 1, depth: 2, steps: 10 });
export const DESIGN = rated({ kind: 'design', depth: 2, steps: 5 });
export const RISKY = rated({ kind: 'migration', scope: 1, risk: 3, depth: 1, steps: 12 });
export const DEEP = rated({ kind: 'debug', scope: 1, risk: 1, depth: 3, steps: 20 });
