// ESLint holds the layers apart. This finds rings, within a layer and through types too.
export default {
  forbidden: [{ name: 'no-ring', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    includeOnly: '^src',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
