// Prints peer-easings.txt: each named curve of three libraries, as they compute it.
// After `npm ci` in bench/, run: node peer-easings.js > peer-easings.txt

import { createRequire } from "node:module";

const require = createRequire(new URL("../../../../bench/", import.meta.url));
const { gsap } = require("gsap");
const { eases } = require("animejs");
const { easingDefinitionToFunction } = require("motion");

const PROGRESSES = [0.03, 0.21, 0.44, 0.5, 0.62, 0.97];

/** @param {string} name @param {(progress: number) => number} curve */
const print = (name, curve) =>
  console.log(name, ...PROGRESSES.map((progress) => Number(curve(progress).toFixed(11))));

console.log("progress", ...PROGRESSES);

const gsapNames = Object.entries(gsap.parseEase())
  .filter(([, curve]) => typeof curve === "function")
  .map(([name]) => name);
const gsapCalls = ["back.out(1.7)", "back.inOut(4)", "back(0)", "elastic.out(1,0.3)"];
gsapCalls.push("elastic.in(2.5,0.4)", "elastic.inOut(1.2)", "elastic.out(0.5,0.2)");
for (const name of [...gsapNames, ...gsapCalls]) print(name, gsap.parseEase(name));

for (const [name, curve] of Object.entries(eases)) {
  const takesNumbers = /Back|Elastic|^(in|out|inOut|outIn)$/.test(name);
  print(name, takesNumbers ? curve() : curve);
}
print("out(3.5)", eases.out(3.5));
print("outIn(0.5)", eases.outIn(0.5));
print("inOutBack(3)", eases.inOutBack(3));
print("outElastic(2,0.5)", eases.outElastic(2, 0.5));
print("outInElastic(20,3)", eases.outInElastic(20, 3));

for (const side of ["In", "Out", "InOut"]) {
  for (const name of ["ease", "circ", "back"]) {
    print(name + side, easingDefinitionToFunction(name + side));
  }
}
print("anticipate", easingDefinitionToFunction("anticipate"));
