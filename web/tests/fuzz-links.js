// The target of `fuzz/run links`: whatever a link says, what is read from it can be linked to again.

import assert from "node:assert/strict";

globalThis.location = new URL("http://localhost/");
const { linkTo, readAddress } = await import("../src/address.js");
const { LinkReader } = await import("../src/link-reader.js");
const { pack, unpack } = await import("../src/check/link.js");
const { inLink, readQuestion } = await import("../src/learn/question.js");
const { addressOf, readPosition } = await import("../src/play/link.js");

function readWith(read, link) {
  const reader = new LinkReader(readAddress(link).query, (remark) => assert.ok(remark.say()));
  const state = read(reader);
  reader.finish();
  return state;
}

export async function fuzz(bytes) {
  const link = bytes.toString();
  for (const [read, write] of [
    [readPosition, (position) => addressOf(position, { dots: true, counts: false })],
    [readQuestion, inLink],
  ]) {
    const again = (given) => linkTo("view", write(readWith(read, given)));
    assert.equal(again(again(link)), again(link));
  }
  const values = await unpack(readAddress(link).query);
  if (!values?.text) return;
  const packed = await pack({ text: values.text });
  if (packed.text || packed.z)
    assert.equal((await unpack(new URLSearchParams(packed))).text, values.text);
}
