package java.util;

import java.util.function.LongBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class BitSet implements Cloneable {
  private long[] words;
  public BitSet() { this(64); }
  public BitSet(int bits) { words = new long[bits + 63 >> 6]; }
  private long word(int at) { return at < words.length ? words[at] : 0; }
  private void combine(BitSet other, LongBinaryOperator f) {
    words = Arrays.copyOf(words, Math.max(words.length, other.words.length));
    Arrays.setAll(words, i -> f.applyAsLong(words[i], other.word(i)));
  }
  public boolean get(int i) { return (word(i >> 6) >>> i & 1) != 0; }
  public void set(int i, boolean on) {
    if (i >> 6 >= words.length) words = Arrays.copyOf(words, (i >> 5) + 1);
    words[i >> 6] = words[i >> 6] & ~(1L << i) | (on ? 1L << i : 0);
  }
  public void set(int from, int to, boolean on) {
    for (int i = from; i < to; i++) set(i, on);
  }
  public void set(int i) { set(i, true); }
  public void set(int from, int to) { set(from, to, true); }
  public void clear(int i) { set(i, false); }
  public void clear(int from, int to) { set(from, to, false); }
  public void clear() { Arrays.fill(words, 0); }
  public void flip(int i) { set(i, !get(i)); }
  public void flip(int from, int to) {
    for (int i = from; i < to; i++) flip(i);
  }
  public void and(BitSet other) { combine(other, (a, b) -> a & b); }
  public void or(BitSet other) { combine(other, (a, b) -> a | b); }
  public void xor(BitSet other) { combine(other, (a, b) -> a ^ b); }
  public void andNot(BitSet other) { combine(other, (a, b) -> a & ~b); }
  public int nextSetBit(int from) {
    for (int i = from; i < size(); i++)
      if (get(i)) return i;
    return -1;
  }
  public int nextClearBit(int from) {
    while (get(from)) from++;
    return from;
  }
  public int previousSetBit(int from) {
    while (from >= 0 && !get(from)) from--;
    return from;
  }
  public int size() { return 64 * words.length; }
  public int length() { return previousSetBit(size()) + 1; }
  public int cardinality() { return (int) Arrays.stream(words).map(Long::bitCount).sum(); }
  public boolean isEmpty() { return length() == 0; }
  public IntStream stream() { return IntStream.iterate(nextSetBit(0), i -> i >= 0, i -> nextSetBit(i + 1)); }
  public long[] toLongArray() { return Arrays.copyOf(words, length() + 63 >> 6); }
  public boolean equals(Object other) {
    return other instanceof BitSet set && Arrays.equals(toLongArray(), set.toLongArray());
  }
  public int hashCode() { return Arrays.hashCode(toLongArray()); }
  public Object clone() {
    BitSet copy = new BitSet();
    copy.or(this);
    return copy;
  }
  public String toString() {
    return stream().mapToObj(Integer::toString).collect(Collectors.joining(", ", "{", "}"));
  }
  public boolean intersects(BitSet other) { return stream().anyMatch(other::get); }
}
