/** "0:07", "12:30", "1:02:03". */
export function clockTime(seconds: number): string {
  const two = (count: number) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}
