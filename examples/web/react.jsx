import { record } from "gasket-motion/script";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

function Title({ text = "" }) {
  const root = useRef(/** @type {any} */ (null));
  useEffect(() => {
    /** @type {import("gasket-motion/script").Script} */
    const drop = (stage) =>
      stage.to("span", { y: [-60, 0], opacity: [0, 1] }, { spring: true, stagger: 0.04 });
    const show = record(drop, { root: root.current });
    show.then((show) => show.play());
    return () => void show.then((show) => show.revert());
  }, [text]);
  return (
    <h2 ref={root}>
      {[...text].map((letter, at) => (
        <span key={at}>{letter}</span>
      ))}
    </h2>
  );
}

function App() {
  const [count, setCount] = useState(1);
  return (
    <>
      <Title text={`Take ${count}`} />
      <button onClick={() => setCount(count + 1)}>Another take</button>
    </>
  );
}

createRoot(/** @type {Element} */ (document.querySelector("#app"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
