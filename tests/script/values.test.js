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
