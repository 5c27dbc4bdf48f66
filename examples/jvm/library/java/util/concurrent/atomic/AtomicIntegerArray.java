package java.util.concurrent.atomic;

import java.util.Arrays;

public class AtomicIntegerArray {
  private final int[] values;
  public AtomicIntegerArray(int length) { values = new int[length]; }
  public int length() { return values.length; }
  public synchronized int get(int i) { return values[i]; }
  public synchronized void set(int i, int next) { values[i] = next; }
  public synchronized int addAndGet(int i, int delta) { return values[i] += delta; }
  public int getAndAdd(int i, int delta) { return addAndGet(i, delta) - delta; }
  public int incrementAndGet(int i) { return addAndGet(i, 1); }
  public int getAndIncrement(int i) { return getAndAdd(i, 1); }
  public synchronized boolean compareAndSet(int i, int expected, int next) {
    if (values[i] != expected) return false;
    values[i] = next;
    return true;
  }
  public synchronized String toString() { return Arrays.toString(values); }
}
