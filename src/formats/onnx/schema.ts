import protobuf from 'protobufjs';

/** The part of the ONNX file format that a tree ensemble needs. The field numbers are the standard's. */
const SCHEMA = `
  syntax = "proto2";
  message Model {
    optional int64 irVersion = 1;
    optional string producerName = 2;
    optional string docString = 6;
    optional Graph graph = 7;
    repeated OperatorSet opsetImport = 8;
    repeated Property metadataProps = 14;
  }
  message OperatorSet { optional string domain = 1; optional int64 version = 2; }
  message Property { optional string key = 1; optional string value = 2; }
  message Graph {
    repeated Node node = 1;
    optional string name = 2;
    repeated Tensor initializer = 5;
    repeated ValueInfo input = 11;
    repeated ValueInfo output = 12;
  }
  message Node {
    repeated string input = 1;
    repeated string output = 2;
    optional string opType = 4;
    repeated Attribute attribute = 5;
    optional string domain = 7;
  }
  message Attribute {
    optional string name = 1;
    optional int64 i = 3;
    optional Tensor t = 5;
    repeated int64 ints = 8 [packed = true];
    optional int32 type = 20;
  }
  message Tensor {
    repeated int64 dims = 1;
    optional int32 dataType = 2;
    repeated int32 int32Data = 5 [packed = true];
    optional string name = 8;
    repeated double doubleData = 10 [packed = true];
  }
  message ValueInfo { optional string name = 1; optional Type type = 2; optional string docString = 3; }
  message Type { optional TensorType tensorType = 1; }
  message TensorType { optional int32 elemType = 1; optional Shape shape = 2; }
  message Shape { repeated Dimension dim = 1; }
  message Dimension { optional int64 dimValue = 1; optional string dimParam = 2; }
`;

export const ELEMENT = { float: 1, uint8: 2, double: 11 } as const;
const ATTRIBUTE = { int: 2, tensor: 4, ints: 7 } as const;

export const doubles = (values: readonly number[]) => ({
  dims: [values.length],
  dataType: ELEMENT.double,
  doubleData: values,
});
export const bytes = (values: readonly number[]) => ({
  dims: [values.length],
  dataType: ELEMENT.uint8,
  int32Data: values,
});

export const intAttribute = (name: string, i: number) => ({ name, type: ATTRIBUTE.int, i });
export const intsAttribute = (name: string, ints: readonly number[]) => ({ name, type: ATTRIBUTE.ints, ints });
export const tensorAttribute = (name: string, t: object) => ({ name, type: ATTRIBUTE.tensor, t });

/** A graph input or output with any number of rows. */
export function table(name: string, elemType: number, columns: number, docString: string) {
  const shape = { dim: [{ dimParam: 'N' }, { dimValue: columns }] };
  return { name, docString, type: { tensorType: { elemType, shape } } };
}

let modelType: protobuf.Type | undefined;

export function encodeModel(model: object): Uint8Array {
  modelType ??= protobuf.parse(SCHEMA).root.lookupType('Model');
  // The copy owns its buffer, where the encoder's may be a slice of Node's shared pool.
  return new Uint8Array(modelType.encode(model).finish());
}
