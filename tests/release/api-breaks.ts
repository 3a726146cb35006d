const jsonOf = (part) => part?.content?.['application/json']?.schema;

/** What a program written against the OpenAPI document `released` would trip over in `current`. */
export function findBreaks(released, current) {
  const resolve = (document, schema) =>
    schema?.$ref ? document.components.schemas[schema.$ref.split('/').at(-1)] : schema;
  const variantsOf = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];

  function compare(before, after, place, isRequest) {
    const [old, now] = [resolve(released, before), resolve(current, after)];
    if (!old) return [];
    if (!now) return [`${place} is gone`];
    if (variantsOf(old).length > 1 || variantsOf(now).length > 1) {
      return variantsOf(old).flatMap((variant) => {
        const tries = variantsOf(now).map((other) => compare(variant, other, place, isRequest));
        return tries.sort((a, b) => a.length - b.length)[0];
      });
    }
    if (String(old.type) !== String(now.type)) return [`${place} has another type`];
    if ('const' in old && old.const !== now.const) return [`${place} has another value`];

    const lacking = (all = [], some = []) => all.filter((one) => !some.includes(one));
    const required = isRequest
      ? lacking(now.required, old.required)
      : lacking(old.required, now.required);
    return [
      ...required.map((name) => `${place}.${name} is ${isRequest ? 'now' : 'no longer'} required`),
      ...lacking(old.enum, now.enum ?? old.enum).map((value) => `${place} has lost ${value}`),
      ...compare(old.items, now.items, `${place}[]`, isRequest),
      ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
        compare(field, now.properties?.[name], `${place}.${name}`, isRequest),
      ),
    ];
  }

  const parametersOf = ({ parameters = [] }) => ({
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  });

  return Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const [now, place] = [current.paths[path]?.[method], `${method} ${path}`];
      if (!now) return [`${place} is gone`];
      return [
        ...compare(parametersOf(old), parametersOf(now), `${place} parameters`, true),
        ...compare(jsonOf(old.requestBody), jsonOf(now.requestBody), `${place} body`, true),
        ...compare(jsonOf(old.responses[200]), jsonOf(now.responses[200]), `${place} reply`, false),
      ];
    }),
  );
}
