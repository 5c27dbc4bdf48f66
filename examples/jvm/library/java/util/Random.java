package java.util;

import java.util.stream.*;

/** The 48-bit linear congruential generator that Java specifies, so that a seed gives the same numbers. */
public class Random {
  private static final long FACTOR = 0x5deece66dL;
  private long seed;
  private double spareGaussian = Double.NaN;
  public Random() { this(System.nanoTime() * 31 + new Object().hashCode()); }
  public Random(long seed) { setSeed(seed); }
  public synchronized void setSeed(long value) {
    seed = value ^ FACTOR;
    spareGaussian = Double.NaN;
  }
  protected synchronized int next(int bits) {
    seed = seed * FACTOR + 11;
    return (int) (seed << 16 >>> 64 - bits);
  }
  private static void check(boolean inOrder) {
    if (!inOrder) throw new IllegalArgumentException("bound must be greater than origin");
  }
  public int nextInt() { return next(32); }
  public int nextInt(int bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    if ((bound & bound - 1) == 0) return (int) ((long) bound * next(31) >> 31);
    return below(bound);
  }
  /** Draws again when the draw falls in the last, incomplete run of `bound` numbers. */
  private int below(int bound) {
    for (;;) {
      int draw = next(31);
      if (draw - draw % bound + (bound - 1) >= 0) return draw % bound;
    }
  }
  public int nextInt(int from, int to) {
    check(from < to);
    int width = to - from;
    if ((width & width - 1) == 0) return from + (nextInt() & width - 1);
    if (width > 0) return from + below(width);
    for (;;) {
      int draw = nextInt();
      if (draw >= from && draw < to) return draw;
    }
  }
  public long nextLong() { return ((long) next(32) << 32) + next(32); }
  public long nextLong(long bound) { return nextLong(0, bound); }
  public long nextLong(long from, long to) {
    check(from < to);
    long width = to - from;
    for (;;) {
      long draw = nextLong(), half = draw >>> 1;
      if ((width & width - 1) == 0) return from + (draw & width - 1);
      if (width < 0 && draw >= from && draw < to) return draw;
      if (width > 0 && half - half % width + (width - 1) >= 0) return from + half % width;
    }
  }
  public boolean nextBoolean() { return next(1) != 0; }
  public float nextFloat() { return next(24) * 0x1p-24f; }
  public double nextDouble() { return (((long) next(26) << 27) + next(27)) * 0x1p-53; }
  public double nextDouble(double bound) { return nextDouble(0, bound); }
  public double nextDouble(double from, double to) {
    check(from < to);
    return Math.min(nextDouble() * (to - from) + from, Math.nextDown(to));
  }
  public void nextBytes(byte[] bytes) {
    for (int i = 0, bits = 0; i < bytes.length; i++)
      bytes[i] = (byte) (bits = i % 4 == 0 ? nextInt() : bits >> 8);
  }
  /** Marsaglia's polar method, which yields two at a time. */
  public synchronized double nextGaussian() {
    double result = spareGaussian;
    spareGaussian = Double.NaN;
    while (result != result) {
      double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
      if (square >= 1 || square == 0) continue;
      double scale = Math.sqrt(-2 * Math.log(square) / square);
      result = x * scale;
      spareGaussian = y * scale;
    }
    return result;
  }
  public IntStream ints() { return IntStream.generate(this::nextInt); }
  public IntStream ints(long count) { return ints().limit(count); }
  public IntStream ints(int from, int to) { return IntStream.generate(() -> nextInt(from, to)); }
  public IntStream ints(long count, int from, int to) { return ints(from, to).limit(count); }
  public LongStream longs(long count) { return LongStream.generate(this::nextLong).limit(count); }
  public DoubleStream doubles() { return DoubleStream.generate(this::nextDouble); }
  public DoubleStream doubles(long count) { return doubles().limit(count); }
  public DoubleStream doubles(long count, double from, double to) {
    return DoubleStream.generate(() -> nextDouble(from, to)).limit(count);
  }
  public LongStream longs(long count, long from, long to) {
    return LongStream.generate(() -> nextLong(from, to)).limit(count);
  }
}
