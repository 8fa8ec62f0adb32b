// What a plain object can hold, and how a show is saved.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as THREE from "three";
import { load, record } from "../../pkg/script.js";
import { at, close, linear } from "./close.js";

const newMesh = () => new THREE.Mesh(undefined, new THREE.MeshBasicMaterial({ color: "black" }));
const aboutZ = (degrees) =>
  new THREE.Quaternion().setFromAxisAngle(new THREE.Vector3(0, 0, 1), (degrees * Math.PI) / 180);

test("every way to a nested property is one track", async () => {
  const mesh = newMesh();
  const show = await record(async (stage) => {
    await stage.to(mesh, { position: new THREE.Vector3(10, 2, 0) }, linear(1));
    await stage.to(mesh.position, { x: "+=10" }, linear(1));
    await stage.to(mesh, { "position.x": "+=10", rotation: new THREE.Euler(1, 0, 0) }, linear(1));
    assert.equal(stage.get(mesh, "position.x"), 30);
  });
  close(
    at(show, [0.5, 2.5], () => [mesh.position.toArray(), mesh.rotation.x]),
    [
      [5, 1, 0, 0],
      [25, 2, 0, 0.5],
    ],
  );
});

test("a quaternion takes the short arc", async () => {
  const [mesh, other] = [newMesh(), newMesh()];
  const plain = { turn: { x: 0, y: 0, z: 0, w: 1 } };
  const { x, y, z, w } = aboutZ(270);
  const show = await record((stage) => {
    stage.to(mesh, { quaternion: aboutZ(270) }, linear(1));
    stage.to(other.quaternion, { x, y, z, w }, linear(1));
    stage.to(plain, { turn: { x, y, z, w } }, linear(1));
  });
  show.seek(1 / 3);
  for (const { x, y, z, w } of [mesh.quaternion, other.quaternion, plain.turn])
    close(Math.abs(new THREE.Quaternion(x, y, z, w).dot(aboutZ(-30))), 1, 1e-6);
  close(mesh.rotation.z, -Math.PI / 6, 1e-5);
});

test("colours mix in Oklab, and end as they were spelt", async () => {
  const [mesh, shape] = [newMesh(), { fill: "black", faded: "red" }];
  const show = await record((stage) => {
    stage.to(mesh.material, { color: 0xffffff }, linear(1));
    stage.to(shape, { fill: "#fff", faded: "transparent" }, linear(1));
  });
  show.seek(0.5);
  // A grey's Oklab lightness is the cube root of its linear value.
  close(mesh.material.color.toArray(), [0.125, 0.125, 0.125], 1e-4);
  assert.deepEqual(shape, { fill: "rgb(99, 99, 99)", faded: "rgba(255, 0, 0, 0.5)" });
  show.seek(1);
  assert.deepEqual(shape, { fill: "#fff", faded: "transparent" });
  show.revert();
  assert.deepEqual([mesh.material.color.getHex(), shape], [0, { fill: "black", faded: "red" }]);
});

test("text keeps its units, mixes its numbers, or switches halfway", async () => {
  const state = { width: "10px", top: "50%", blur: "blur(0px) scale3d(1)", label: "one", open: false };
  const goals = { width: 30, top: "100px", blur: "blur(8px) scale3d(2)", label: "two", open: true };
  const show = await record((stage) => stage.to(state, goals, linear(1)));
  show.seek(0.25);
  assert.deepEqual(state, {
    width: "15px",
    top: "calc(37.5% + 25px)",
    blur: "blur(2px) scale3d(1.25)",
    label: "one",
    open: false,
  });
  show.seek(1);
  assert.deepEqual(state, { ...goals, width: "30px" });
});

const newCast = () => ({
  ball: { x: 0, y: 0, fill: "red", top: "50%", label: "a", open: false },
  mesh: newMesh(),
  dots: [{ size: 1 }, { size: 2 }],
});

async function everything(stage, { ball, mesh, dots }) {
  await stage.lane("left", (stage) =>
    stage.span("one", (stage) => stage.to(ball, { x: [5, 9, 2], fill: "blue", top: "4em" })),
  );
  stage.pause("look");
  stage.to(dots, { size: "+=3" }, { stagger: 0.1, repeat: 2, pingPong: true, ease: "back.out(3)" });
  stage.to(mesh.position, { y: 3 }, { spring: true });
  stage.to(mesh, { quaternion: aboutZ(100), material: { color: "teal" } }, { spring: true });
  await stage.race([
    (stage) => stage.to(ball, { label: "b", open: true }, { path: "M0 0Q9 0 9 9" }),
    (stage) => stage.wait(0.3),
  ]);
  await stage.to(ball, { top: "fit-content" });
  await stage.to(mesh, { position: { y: 0 }, quaternion: aboutZ(0) }, { spring: { damping: 20 } });
}

test("a saved show plays the same frames on other targets", async () => {
  const [first, second] = [newCast(), newCast()];
  const show = await record((stage) => everything(stage, first), { targets: first });
  const json = show.toJSON();
  assert.equal(json.version, 2);
  const names = json.tracks.map(({ name }) => name);
  for (const name of [
    "ball.x",
    "ball.top{em}",
    "dots[1].size",
    "mesh.position.y",
    "mesh.quaternion",
    "mesh.material.color",
  ])
    assert.ok(names.includes(name), `${name} is not in ${names}`);

  const copy = await load(JSON.stringify(show), second);
  assert.deepEqual(
    [copy.duration, copy.spans, copy.markers, copy.toJSON()],
    [show.duration, show.spans, show.markers, json],
  );
  const times = Array.from({ length: 40 }, (_, step) => (step * show.duration) / 39);
  const frames = (show, { ball, mesh, dots }) =>
    at(show, times, () =>
      structuredClone([
        ball.x,
        ball.y,
        ball.top,
        ball.label,
        ball.open,
        dots,
        [...mesh.position, ...mesh.quaternion, ...mesh.material.color],
      ]),
    );
  assert.deepEqual(frames(copy, second), frames(show, first));
  copy.revert();
  assert.deepEqual(second.ball, newCast().ball);
});

test("a damaged, newer or overreaching score is refused, and touches nothing", async () => {
  const ball = { x: 0 };
  const saved = (await record((stage) => stage.to({ x: 0 }, { x: [1, 2] }))).toJSON();
  const [track] = saved.tracks;
  const withTrack = (change) => ({
    ...saved,
    tracks: [
      { ...track, name: "ball.x" },
      { ...track, name: "ball.y", ...change },
    ],
  });
  const refusals = [
    ["{", /cannot load/],
    [{}, /format/],
    [{ ...saved, version: 3 }, /newer/],
    [withTrack({ name: "nobody.x" }), /"nobody.x".*no target/],
    [withTrack({ name: "ball.__proto__.x" }), /may not write/],
    [withTrack({ name: "ball.x" }), /same property/],
    [withTrack({ kind: "sound" }), /"sound"/],
    [withTrack({ initial: "1" }), /finite/],
    [withTrack({ moves: [{ start: 0, tween: {} }] }), /ticks/],
    [withTrack({ moves: [{ start: "0" }] }), /exactly one/],
  ];
  for (const [json, message] of refusals) await assert.rejects(load(json, { ball }), message);
  assert.deepEqual(ball, { x: 0 });
});

test("of a mesh's rotation and quaternion, the one that moved last shows, and goes on from the other", async () => {
  const aboutY = (radians) => new THREE.Quaternion().setFromEuler(new THREE.Euler(0, radians, 0));
  const [mesh, other, bystander] = [newMesh(), newMesh(), newMesh()];
  mesh.rotation.z = other.rotation.z = 4 * Math.PI;
  const script = async (stage) => {
    stage.to(bystander.rotation, { x: 1 }, linear(1));
    await stage.to(mesh.rotation, { y: 1 }, linear(1));
    await stage.to(mesh.quaternion, aboutY(0.2), linear(1));
    await stage.to(mesh, { rotation: { y: "+=1" } }, linear(1));
  };
  const show = await record(script, { targets: { mesh, bystander } });
  const copy = await load(show.toJSON(), { mesh: other, bystander });
  const times = [0.5, 2.5, 1.5, 0.25, 3, 2];
  for (const [played, { rotation }] of [
    [show, mesh],
    [copy, other],
  ]) {
    close(
      at(played, times, () => rotation.y),
      [0.5, 0.7, 0.6, 0.25, 1.2, 0.2],
      1e-6,
    );
    played.revert();
    assert.deepEqual(rotation.toArray(), [0, 0, 4 * Math.PI, "XYZ"]);
  }
});

test("an Euler in another order means the same orientation", async () => {
  const goal = new THREE.Euler(0.3, 0.7, 1.1, "ZYX");
  for (const rotation of [goal, [new THREE.Euler(), goal]]) {
    const mesh = newMesh();
    (await record((stage) => stage.to(mesh, { rotation }))).seek(1);
    close(mesh.quaternion.toArray(), new THREE.Quaternion().setFromEuler(goal).toArray());
  }
});

test("a colour may be brighter than white, or a mix, and ends exactly", async () => {
  const [light, grey] = [new THREE.Color(4, 2, 0), new THREE.Color(1, 1, 1)];
  const show = await record((stage) => {
    stage.to(light, new THREE.Color(8, 1, 0), linear(1));
    stage.to(grey, { r: 27, g: 27, b: 27 }, linear(1));
  });
  show.seek(0.5);
  // A grey's Oklab lightness is the cube root of its linear value.
  close(grey.toArray(), [8, 8, 8], 1e-3);
  show.seek(1);
  assert.deepEqual(light.toArray(), [8, 1, 0]);
  for (const [color, wanted] of [
    ["color-mix(in srgb-linear, red 25%, blue)", [0.25, 0, 0.75]],
    ["color-mix(in srgb-linear, 10% color-mix(in hsl, red, blue), lime 30%)", [0.25, 0.75, 0.25]],
    ["color(rec2020 1 1 1)", [1, 1, 1]],
  ]) {
    const { material } = newMesh();
    (await record((stage) => stage.to(material, { color }))).seek(1);
    close(material.color.toArray(), wanted, 1e-4);
  }
  for (const color of [
    "color-mix(in srgb, red 0%, blue 0%)",
    "color-mix(in nowhere, red, blue)",
    "color-mix(red)",
  ])
    await assert.rejects(
      record((stage) => stage.to(newMesh().material, { color })),
      /must be a CSS colour/,
    );
});

test("a number takes the unit of its goal, and a goal of any size is met exactly", async () => {
  const state = { size: 1, tiny: "0em", third: "0px", late: 0 };
  const show = await record(
    async (stage) => {
      stage.to(state, { size: "42px", tiny: "2.5e-10em", third: `${1 / 3}px` }, linear(2));
      await stage.to(state, { late: 10 }, linear(1));
      await stage.to(state, { late: "+=10%" }, linear(1));
    },
    { targets: { state } },
  );
  const frames = at(show, [0.5, 1.5, 2], () => Object.values(state));
  assert.deepEqual(frames, [
    ["11.25px", "6.25e-11em", "0.08333px", 5],
    ["31.75px", "1.875e-10em", "0.25px", "15%"],
    ["42px", "2.5e-10em", `${1 / 3}px`, "20%"],
  ]);
  const json = show.toJSON();
  show.revert();
  assert.deepEqual(state, { size: 1, tiny: "0em", third: "0px", late: 0 });
  (await load(json, { state })).seek(1.5);
  assert.deepEqual(Object.values(state), frames[1]);
});

test("numbers and colours inside a text mix, with signs and exponents", async () => {
  const cases = [
    ["a(-1e2, +.5) 0 3em", "a(1E2, -1.5) 8px -1em", "a(0, -0.5) 4px 1em"],
    ["0 0 4px black", "0 2px 8px #fff", "0 1px 6px rgb(99, 99, 99)"],
    ["10px 0", "50% 0", "calc(5px + 25%) 0"],
    ["url(a1.png) 2", "url(a1.png) 4", "url(a1.png) 3"],
    ["red team", "blue team", "blue team"],
    ["3rd", "4th place", "4th place"],
  ];
  const texts = cases.map(([text]) => ({ text }));
  (await record((stage) => stage.to(texts, { text: (index) => cases[index][1] }, linear(1)))).seek(0.5);
  assert.deepEqual(
    texts.map(({ text }) => text),
    cases.map(([, , middle]) => middle),
  );
});

test("a value can be multiplied, in whatever units it has", async () => {
  const state = { x: 4, top: "10%" };
  const show = await record((stage) => stage.to(state, { x: "*=2.5", top: "*=-1" }, linear(1)));
  show.seek(0.25);
  assert.deepEqual(state, { x: 5.5, top: "5%" });
  await assert.rejects(
    record((stage) => stage.to(state, { top: "*=2px" })),
    /a factor must be a number/,
  );
});

test("a number for a vector stands for each of its parts", async () => {
  const [mesh, texture] = [newMesh(), new THREE.Texture()];
  const show = await record((stage) => {
    stage.to(mesh, { scale: [0, 2], position: 4 }, linear(1));
    stage.to(texture, { repeat: 5 }, linear(1));
  });
  show.seek(0.25);
  assert.deepEqual([...mesh.scale, ...mesh.position], [0.5, 0.5, 0.5, 1, 1, 1]);
  assert.deepEqual({ ...texture.repeat }, { ...new THREE.Vector2(2, 2) });
});

test("a delay for each target staggers a grid from its middle", async () => {
  const cells = Array.from({ length: 9 }, () => ({ size: 0 }));
  const delay = (index) => Math.hypot((index % 3) - 1, Math.floor(index / 3) - 1);
  (await record((stage) => stage.to(cells, { size: 2 }, linear(2, { delay })))).seek(2);
  const corner = 2 - Math.SQRT2;
  close(
    cells.map(({ size }) => size),
    [corner, 1, corner, 1, 2, 1, corner, 1, corner],
    1e-6,
  );
});
