// A plot that follows a value
const k = stage.value(1);
const axes = stage.axes({ xRange: [-4, 4, 1], yRange: [-2, 2, 1], width: 640, height: 320 });
axes.plot((x) => Math.sin(k.value * x), { stroke: "#2b87d9" });
stage.circle({ radius: 6, fill: "#e0561c" }).follow(() => axes.point(1, Math.sin(k.value)));
for (let goal = 2; goal <= 6; goal++) await stage.to(k, { value: goal }, { duration: 2, ease: "linear" });
