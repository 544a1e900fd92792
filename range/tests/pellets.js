// Weapons whose pellets have more than one spread, against closed forms and their own shots.

import assert from "node:assert/strict";
import { example } from "./disk.js";
import { assertNear, fired, linkTo, open, pageTest } from "./harness.js";

pageTest("two Gaussians give the chance and the rings of their sum", async (page) => {
  // Sigmas of 3 and 4 make one of 5: 12.5 cm on the target, whose radius is 25 cm.
  const both = (/** @type {number} */ shared, /** @type {number} */ own) =>
    JSON.stringify({
      spread: { gaussian: { sigma: shared } },
      pellet_spread: { gaussian: { sigma: own } },
      pellets: { count: 4 },
    });
  await open(page, linkTo({ "a.file": both(0.003, 0.004), "b.file": both(0.004, 0.003) }));
  const chance = 1 - Math.exp(-2);
  for (const lane of ["a", "b"]) {
    for (const figure of ["first", "predicted"]) {
      assertNear(parseFloat(await page.innerText(`.lane-${lane} .${figure}`)), 100 * chance, 0.1);
    }
    const rings = [...(await page.innerText(`.lane-${lane} .rings`)).matchAll(/in ([\d.]+) cm/g)];
    [0.5, 0.05].forEach((outside, ring) => {
      const radius = 12.5 * Math.sqrt(-2 * Math.log(outside));
      assertNear(Number(rings[ring][1]), radius, 0.005 * radius);
    });
  }
  assert.equal(await page.innerText(".lane-a .chance"), await page.innerText(".lane-a .first"));
});

pageTest("a table's chance is the share of its pellets on the target", async (page) => {
  const file = JSON.stringify({
    pellets: { centre: true },
    pellet_table: [20, 30, 40].map((cm) => [0, `${cm} cm at 25 m`]),
  });
  await open(page, linkTo({ "a.file": file }));
  for (const figure of ["first", "predicted", "observed"]) {
    assert.equal(await page.innerText(`.lane-a .${figure}`), "50.0%");
  }
});

pageTest("the examples with two spreads hit as often as predicted", async (page) => {
  const [a, b] = ["shotgun.json", "tactical-rifle.json"].map((name) =>
    String(example(name).buffer),
  );
  await open(
    page,
    linkTo({ "a.file": a, "b.file": b, group_shots: "1000", target_width_cm: "150" }),
  );
  for (const { chances } of await fired(page)) {
    const [predicted, observed, luck] = chances;
    assertNear(observed, predicted, 2 * luck);
    assert.ok(predicted > 5 * luck);
  }
});
