// The TextMate grammar, in the tokenizer that VS Code uses.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(readFileSync("../amdgcn.tmLanguage.json", "utf8")),
}).loadGrammar("source.amdgcn");

function tokenize(source) {
  let state = textmate.INITIAL;
  return source.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.map(({ startIndex, endIndex, scopes }) => ({ text: line.slice(startIndex, endIndex).trim(), scopes }));
  });
}

/** Asserts the start of the innermost scope of the first token with each text. */
function assertScopes(source, expected) {
  const tokens = tokenize(source);
  for (const [text, scope] of Object.entries(expected)) {
    const found = tokens.find((token) => token.text === text)?.scopes.at(-1);
    assert.ok(found?.startsWith(scope), `${text} is ${found}, not ${scope}`);
  }
}

test("code", () => {
  assertScopes('top: v_add_f32 v1, s[4:5], -1.5, vcc_lo // sum\n1: S_NOP 0x1f ; wait\n# note\n.ascii "a\\";b"\nN = s2x /* c */', {
    "top": "entity.name.function",
    "v_add_f32": "support.function.mnemonic",
    "S_NOP": "support.function.mnemonic",
    "v1": "variable.language.register",
    "s": "variable.language.register",
    "4": "constant.numeric",
    "vcc_lo": "variable.language.register",
    "1.5": "constant.numeric",
    "0x1f": "constant.numeric",
    "// sum": "comment.line",
    "; wait": "comment.line",
    "# note": "comment.line",
    '"a\\";b"': "string",
    "N": "variable.other.constant",
    "s2x": "source",
    "/*": "comment.block",
  });
});

test("registers and modifiers", () => {
  const source = [
    "buffer_load_dword a1, off, ttmp[4:7], src_shared_base offset:4 glc nt",
    "v_mov_b32 v1.h, tma_lo row_mirror dst_sel:WORD_1",
    "s_waitcnt vmcnt(0)",
    "s_getreg_b32 s0, hwreg(HW_REG_MODE)",
    "s_mov_b32 s[high:high], lds",
  ];
  const each = (scope, texts) => Object.fromEntries(texts.split(" ").map((text) => [text, scope]));
  assertScopes(source.join("\n"), {
    ...each("variable.language.register", "a1 off ttmp src_shared_base v1.h tma_lo"),
    ...each("storage.modifier", "offset glc nt row_mirror dst_sel"),
    ...each("support.function", "vmcnt hwreg"),
    ...each("support.constant", "WORD_1 HW_REG_MODE"),
    "[high:high], lds": "source",
  });
});

test("directives and macros", () => {
  assertScopes(".macro fill n\n.IF \\n > 1\n.set x_\\n\\()_lo, .amdgcn.next_free_vgpr\n.endif\n.endm\n.p2align 8\n.settle", {
    ".macro": "keyword.control",
    "fill": "entity.name.function",
    ".IF": "keyword.control",
    "\\n": "variable.parameter",
    "\\()": "variable.parameter",
    ".set": "keyword.other.directive",
    ".p2align": "keyword.other.directive",
    ".amdgcn.next_free_vgpr": "support.constant",
    ".settle": "source",
  });
});

test("a descriptor block", () => {
  assertScopes(".amdhsa_kernel k\n .amdhsa_next_free_vgpr 8\n .amdhsa_next_free_vgprs 8\n .amdhsa_float_round_mode_\\w 0\n.end_amdhsa_kernel", {
    "k": "entity.name.function",
    ".amdhsa_next_free_vgpr": "support.type.property-name",
    ".amdhsa_next_free_vgprs": "invalid",
    ".amdhsa_float_round_mode_": "source",
    ".end_amdhsa_kernel": "keyword",
  });
});

test("YAML is embedded up to the end of its block", () => {
  for (const block of ["amdgpu_metadata", "amdgpu_pal_metadata"]) {
    const yaml = "---\namdhsa.kernels:\n  - .size: 8 ; bytes\n    .mine: it's # ours\n    .args: [{ .value_kind: by_value, .is_const: true, .name: \\n }]";
    const source = `.${block}\n${yaml}\n.end_${block}\n.text`;
    assertScopes(source, {
      "amdhsa.kernels": "support.type.property-name",
      ".size": "support.type.property-name",
      ".mine": "entity.name.tag",
      "8": "constant.numeric",
      "by_value": "support.constant",
      "true": "constant.language",
      "\\n": "variable.parameter",
      "; bytes": "comment",
      "# ours": "comment",
      ".text": "keyword",
    });
    const embedded = tokenize(source).filter((token) => token.scopes.includes("meta.embedded.block.yaml"));
    assert.deepEqual([embedded[0].text, embedded.at(-1).text], ["---", "}]"]);
  }
});

test("the examples have nothing invalid, and leave no block open", () => {
  const examples = readdirSync("../../testdata/examples").filter((name) => name.endsWith(".s"));
  assert.ok(examples.length > 0);
  for (const name of examples) {
    const tokens = tokenize(readFileSync(`../../testdata/examples/${name}`, "utf8"));
    assert.deepEqual(tokens.filter((token) => token.scopes.at(-1).startsWith("invalid")), []);
    assert.deepEqual(tokens.at(-1).scopes, ["source.amdgcn"]);
  }
});
