// Edits of JSON as text, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { insert, jsonAt, put, remove, rename } from "../page/script/file/json.js";

test("an edit of JSON follows the layout, and touches nothing else", () => {
  const text = '{\r\n\t"a": "}],:\\"",\r\n\t"b" : { "c": [1.0, 2] }\r\n}\r\n';
  assert.equal(jsonAt(text, ["b", "c", 0]), "1.0");
  for (const [edited, before, after] of [
    [put(text, ["b", "c", 1], '"$&"'), "2]", '"$&"]'],
    [put(text, ["b", "d"], "3"), "2]", '2], "d": 3'],
    [put(text, ["e", "f"], "3"), "] }", '] },\r\n\t"e": { "f": 3 }'],
    [insert(text, ["b", "c", 0], "0"), "[1.0", "[0, 1.0"],
    [insert(text, ["b", "c", 1], "0"), "1.0", "1.0, 0"],
    [remove(text, ["b", "c", 0]), "1.0, ", ""],
    [remove(text, ["b", "c"]), ',\r\n\t"b" : { "c": [1.0, 2] }', ""],
    [remove(text, ["b", "absent"]), "", ""],
    [rename(text, ["b"], "z"), '"b"', '"z"'],
  ]) {
    assert.equal(
      edited,
      text.replace(before, () => after),
    );
  }
  assert.equal(put(" {} ", ["a", "b"], "1"), ' { "a": { "b": 1 } } ');
  assert.equal(remove('{"a":{"b":1}}', ["a", "b"]), "{}");
});
