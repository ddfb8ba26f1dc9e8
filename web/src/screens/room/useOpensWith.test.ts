// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { view } from "../../../tests/messages";
import { laterRanks } from "./useOpensWith";

const offered = (hand: string, order: string) =>
  laterRanks(view({ hand: hand.split(" "), calling_order: order.split(" ") })).join(" ");

test("a player may wait for any rank in their hand but the first to be called", () => {
  expect(offered("2C 4S 10H KD", "3 4 5 6 7 8 9 10 J Q K A 2")).toBe("10 K 2");
});

test("where wild cards are called last, a 10 is offered after a king", () => {
  expect(offered("4S 10H KD", "3 4 5 6 7 8 9 J Q K A 10 2")).toBe("K 10");
  expect(offered("10H KD", "3 4 5 6 7 8 9 J Q K A 10 2")).toBe("10");
});
