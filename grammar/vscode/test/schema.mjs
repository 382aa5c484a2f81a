// The JSON Schema, in Ajv. The documents come from the program that AMDHSA names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { env } from "node:process";
import { test } from "node:test";
import Ajv from "ajv";

const validate = new Ajv({ strict: true }).compile(JSON.parse(readFileSync("../metadata.schema.json", "utf8")));

function metadata(source, ...options) {
  const command = ["assemble", `../../testdata/${source}`, "--emit", "json", "-o", "-", ...options];
  return JSON.parse(execFileSync(env.AMDHSA ?? "../../target/debug/amdhsa", command)).metadata;
}

test("written and completed metadata are valid", () => {
  const saxpy = "examples/saxpy.s";
  for (const document of [metadata("lsp/scale.s", "--metadata", "as-written"), metadata(saxpy), metadata(saxpy, "--wgp-metadata", "bool")]) {
    assert.ok(validate(document), JSON.stringify(validate.errors));
  }
});

test("mistakes are refused, and unknown keys are not", () => {
  for (const [change, verdict] of [
    [(kernel) => delete kernel[".symbol"], "required"],
    [(kernel) => delete kernel[".args"][0][".offset"], "required"],
    [(kernel) => (kernel[".vgpr_count"] = "many"), "type"],
    [(kernel) => (kernel[".uses_dynamic_stack"] = 1), "type"],
    [(kernel) => (kernel[".reqd_workgroup_size"] = [64, 1]), "minItems"],
    [(kernel) => (kernel[".args"][0][".value_kind"] = "global"), "enum"],
    [(kernel) => (kernel[".mine"] = 1), undefined],
  ]) {
    const document = metadata("lsp/scale.s");
    change(document["amdhsa.kernels"][0]);
    validate(document);
    assert.equal(validate.errors?.[0].keyword, verdict, String(change));
  }
});
