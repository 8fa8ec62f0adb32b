import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, serve } from "../../scripts/lib/server.js";
import { difference, picture, until, useSite } from "./harness.js";
import { linkTo, problem, run, settled } from "./playground/desk.js";
import { offerPanic } from "./probes.js";

const site = useSite();

async function expectCurtain(page, url, message) {
  if (url) await page.goto(url);
  await page.locator("#curtain").getByText(message).waitFor();
  const animate = page.getByRole("switch");
  assert.deepEqual([await animate.isDisabled(), await animate.isChecked()], [true, false]);
}

test("without WebGL2 the page says so", async (t) => {
  const page = await site.newPage(t, { init: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await expectCurtain(page, `${site.url}dist/`, /WebGL2 is not available/);
});

test("a shader error is shown with the compiler's words", async (t) => {
  const init = () => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, `${source} nonsense`);
    };
  };
  await expectCurtain(await site.newPage(t, { init }), `${site.url}dist/`, /gasket.vert.*failed to compile/);
});

for (const [file, message] of [
  ["**/*.wasm", /engine could not be loaded/],
  ["**/assets/index-*.js", /could not be downloaded/],
]) {
  test(`a failed download of ${file} is shown`, async (t) => {
    const page = await site.newPage(t, { allowErrors: true });
    await page.route(file, (route) => route.fulfill({ status: 404 }));
    await expectCurtain(page, `${site.url}dist/`, message);
  });
}

test("a sandbox that cannot be downloaded is named, and an edit tries again", async (t) => {
  const page = await site.newPage(t, { allowErrors: true });
  await page.context().route("**/emscripten-module*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site.url}dist/${linkTo("stage.circle();")}`);
  await settled(page);
  assert.match(await problem(page), /could not be downloaded: the server answered 404/);
  await page.context().unrouteAll();
  assert.equal(await run(page, "stage.rect();"), "");
});

for (const file of ["index.html", "dist/index.html"]) {
  test(`${file} opened as a file says which command to run`, async (t) => {
    const page = await site.newPage(t, { allowErrors: true });
    await expectCurtain(page, pathToFileURL(join(ROOT, file)).href, /Run scripts\/serve/);
  });
}

test("the unbundled page runs from the repository's root, even with wasm served as plain bytes", async (t) => {
  const server = await serve(ROOT, { types: { ".wasm": "application/octet-stream" } });
  t.after(server.close);
  const page = await site.newPage(t, { viewport: { width: 400, height: 300 } });
  await page.goto(server.url);
  await page.getByRole("switch").click();
  await until(page, () => window.player.time > 0);
  for (const link of await page.locator("nav a:not(.page)").all()) {
    await link.click();
    await page.getByRole("heading", { level: 1, name: await link.textContent() }).waitFor();
    await page.locator("#beside > *, #below > *").first().waitFor();
  }
  assert.ok(await page.locator("#notice").isHidden());
});

test("a graphics context that never comes back is told of, and trying again loses nothing", async (t) => {
  const page = await site.lab(t, "#/ball?in=1~705600000_throw&t=2&rate=0.5");
  const run = () => [window.player.time, window.player.rate, window.player.inputs, window.player.state()];
  const [before, drawn] = [await page.evaluate(run), await picture(page)];
  await page.evaluate(() =>
    document.getElementById("scene").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await expectCurtain(page, "", /stopped drawing this picture/);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator("#animate:enabled").waitFor();
  assert.deepEqual(await page.evaluate(run), before);
  assert.ok(difference((await picture(page)).data, drawn.data) < 0.001);
});

test("on a phone, a dialog that cannot be downloaded is told of in view, and can be tried again", async (t) => {
  const page = await site.lab(t, "#/ball", { allowErrors: true, viewport: { width: 360, height: 640 } });
  await page.route("**/assets/**", (route) => route.abort());
  await page.locator("#export").click();
  const notice = page.getByText(/could not be downloaded; check the connection/);
  const { y, height } = await notice.boundingBox();
  assert.ok((await page.evaluate(() => scrollY)) > 100 && y >= 0 && y + height <= 640);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator("dialog[open]").waitFor();
});

test("a panic is shown in the lab", async (t) => {
  const page = await site.lab(t, "", { init: offerPanic, allowErrors: true });
  await page.getByRole("switch").click();
  assert.equal(await page.evaluate(() => window.causePanic(window.player.constructor)), "RuntimeError");
  await expectCurtain(page, "", /engine crashed.*reload/);
});

test("after a panic every player shows the message, and every call gives it", async (t) => {
  const page = await site.blank(t, { init: offerPanic, allowErrors: true });
  await page.evaluate(() => {
    window.players = ["gasket", "ball"].map((scene) => new window.Player(window.newCanvas(), scene));
    window.players[0].play();
    window.causePanic(window.Player);
  });
  assert.equal(await page.getByRole("alert").filter({ hasText: "engine crashed" }).count(), 2);
  await assert.rejects(
    page.evaluate(() => window.players[1].play()),
    /engine crashed/,
  );
});

test("a player that fails, or whose callback throws, leaves the others running", async (t) => {
  const page = await site.blank(t, { allowErrors: true });
  await page.evaluate(() => {
    const canvases = [0, 1, 2].map(() => window.newCanvas(64, 64));
    canvases[0].getContext("webgl2").getProgramParameter = () => false;
    window.players = canvases.map((canvas) => new window.Player(canvas, "gasket"));
    window.players[1].onchange = () => {
      throw new Error("the page's own fault");
    };
    window.players.forEach((player) => player.play());
  });
  await until(page, () => window.players.slice(1).every((player) => player.time > 0.2));
  assert.equal(await page.evaluate(() => window.players[0].playing), false);
  assert.match(await page.getByRole("alert").textContent(), /failed to link/);
});

test("every wrong call throws an Error that names the cause", async (t) => {
  const page = await site.blank(t);
  const outcomes = await page.evaluate(() => {
    const { Player, newCanvas } = window;
    const canvas = newCanvas();
    const player = new Player(canvas, "gasket");
    const gone = new Player(newCanvas(), "gasket");
    gone.destroy();
    gone.destroy();
    const calls = [
      [() => new Player(null, "gasket"), "<canvas>"],
      [() => new Player(newCanvas()), "must be a string"],
      [() => new Player(newCanvas(), "cube"), "gasket, blend"],
      [() => new Player(canvas, "ball"), "already has a Player"],
      [() => player.set("depth", null), " to 10"],
      [() => player.set("depth", [3]), " to 10"],
      [() => player.get("size"), "depth, mapping"],
      [() => player.seek(), "not undefined"],
      [() => player.seek(NaN), "not NaN"],
      [() => player.advance("1"), "must be a number"],
      [() => (player.rate = Infinity), "-100 to 100"],
      [() => (player.onchange = 1), "a function"],
      ...["play", "pause", "draw", "state"].map((method) => [() => gone[method](), "was destroyed"]),
      [() => gone.time, "was destroyed"],
    ];
    return calls.map(([call, expected]) => {
      try {
        return [`no error, but ${call()}`, expected];
      } catch (error) {
        return [error instanceof Error ? error.message : "not an Error", expected];
      }
    });
  });
  for (const [message, expected] of outcomes) assert.ok(message.includes(expected), message);
});

test("onchange may call the player, and even destroy it", async (t) => {
  const page = await site.blank(t);
  await page.evaluate(() => {
    const player = new window.Player(window.newCanvas(), "gasket");
    player.onchange = () => {
      player.set("depth", 2);
      if (player.time === 0) return;
      window.last = player.state().triangles;
      player.destroy();
    };
    player.play();
  });
  await until(page, () => window.last === 9);
});
