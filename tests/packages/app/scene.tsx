import "gasket-motion/element";

export function Scene({ playing, depth }: { playing: boolean; depth: number }) {
  return <gasket-scene scene="gasket" width={200} depth={depth} autoplay={playing} controls={false} />;
}

// @ts-expect-error
export const wrong = <gasket-scene mapping="spin" />;
