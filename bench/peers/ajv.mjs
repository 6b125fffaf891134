import Ajv from "ajv";

export const compile = (schema) => new Ajv({ allErrors: true, strict: false, validateFormats: false }).compile(schema);

export function plainAjv(schema) {
  const validate = compile(schema);
  return (text) => (validate(JSON.parse(text)) ? [] : validate.errors);
}
