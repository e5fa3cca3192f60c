const files = import.meta.glob<object>("../../../../examples/kits/*.json", {
  eager: true,
  import: "default",
});

const kits = new Map<unknown, object>(
  Object.entries(files).map(([path, kit]) => [path.replace(/^.*\/examples\//, "../"), kit]),
);

/** The kit that a path leads to from the folder of the example recipes. The library opens no files. */
export function exampleKit(path: unknown): object | undefined {
  return kits.get(path);
}
