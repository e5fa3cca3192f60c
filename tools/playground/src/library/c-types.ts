// C's types, for the structs that are generated from the header.

/** Reads and writes the values of one C type in the library's memory. */
export interface CType<T> {
  size: number;
  read(memory: DataView, address: number): T;
  write(memory: DataView, address: number, value: T): void;
}

function scalar(
  size: number,
  name: "Uint8" | "Uint16" | "Int32" | "Uint32" | "Float32" | "Float64",
): CType<number> {
  return {
    size,
    read: (memory, address) => memory[`get${name}`](address, true),
    write: (memory, address, value) => memory[`set${name}`](address, value, true),
  };
}

function bigScalar(name: "BigInt64" | "BigUint64"): CType<bigint> {
  return {
    size: 8,
    read: (memory, address) => memory[`get${name}`](address, true),
    write: (memory, address, value) => memory[`set${name}`](address, value, true),
  };
}

export const uint8_t = scalar(1, "Uint8");
export const uint16_t = scalar(2, "Uint16");
export const int32_t = scalar(4, "Int32");
export const uint32_t = scalar(4, "Uint32");
export const float = scalar(4, "Float32");
export const double = scalar(8, "Float64");
export const int64_t = bigScalar("BigInt64");
export const uint64_t = bigScalar("BigUint64");

export function array<T>(element: CType<T>, length: number): CType<T[]> {
  return {
    size: element.size * length,
    read: (memory, address) =>
      Array.from({ length }, (_, index) => element.read(memory, address + index * element.size)),
    write: (memory, address, values) =>
      values.forEach((value, index) =>
        element.write(memory, address + index * element.size, value),
      ),
  };
}

export function struct<T>(
  size: number,
  fields: { [Name in keyof T]: [offset: number, type: CType<T[Name]>] },
): CType<T> {
  const names = Object.keys(fields) as (keyof T)[];
  return {
    size,
    read(memory, address) {
      const value = {} as T;
      for (const name of names) {
        const [offset, type] = fields[name];
        value[name] = type.read(memory, address + offset);
      }
      return value;
    },
    write(memory, address, value) {
      for (const name of names) {
        const [offset, type] = fields[name];
        type.write(memory, address + offset, value[name]);
      }
    },
  };
}
