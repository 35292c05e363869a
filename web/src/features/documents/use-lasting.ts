import { useEffect, useState } from 'react';

/** True once `condition` has held for `delay` ms without a break, and false as soon as it ends. */
export function useLasting(condition: boolean, delay: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setLasted(true), delay);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [condition, delay]);
  return condition && hasLasted;
}
