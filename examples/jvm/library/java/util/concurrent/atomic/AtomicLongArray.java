package java.util.concurrent.atomic;

import java.util.Arrays;

public class AtomicLongArray {
  private final long[] values;
  public AtomicLongArray(int length) { values = new long[length]; }
  public int length() { return values.length; }
  public synchronized long get(int i) { return values[i]; }
  public synchronized void set(int i, long next) { values[i] = next; }
  public synchronized long addAndGet(int i, long delta) { return values[i] += delta; }
  public long getAndAdd(int i, long delta) { return addAndGet(i, delta) - delta; }
  public long incrementAndGet(int i) { return addAndGet(i, 1); }
  public long getAndIncrement(int i) { return getAndAdd(i, 1); }
  public synchronized boolean compareAndSet(int i, long expected, long next) {
    if (values[i] != expected) return false;
    values[i] = next;
    return true;
  }
  public synchronized String toString() { return Arrays.toString(values); }
}
