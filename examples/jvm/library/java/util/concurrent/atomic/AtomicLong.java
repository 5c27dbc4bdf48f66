package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

public class AtomicLong extends Number {
  private volatile long value;
  public AtomicLong() {}
  public AtomicLong(long value) { this.value = value; }
  public long get() { return value; }
  public synchronized void set(long next) { value = next; }
  public void lazySet(long next) { set(next); }
  public synchronized long getAndSet(long next) {
    long old = value;
    value = next;
    return old;
  }
  public synchronized boolean compareAndSet(long expected, long next) {
    if (value != expected) return false;
    value = next;
    return true;
  }
  public String toString() { return String.valueOf(value); }
  public long getAndUpdate(LongUnaryOperator f) {
    for (;;) {
      long old = value;
      if (compareAndSet(old, f.applyAsLong(old))) return old;
    }
  }
  public long updateAndGet(LongUnaryOperator f) {
    for (;;) {
      long old = value, next = f.applyAsLong(old);
      if (compareAndSet(old, next)) return next;
    }
  }
  public long getAndAccumulate(long x, LongBinaryOperator f) {
    return getAndUpdate(old -> f.applyAsLong(old, x));
  }
  public long accumulateAndGet(long x, LongBinaryOperator f) {
    return updateAndGet(old -> f.applyAsLong(old, x));
  }
  public synchronized long addAndGet(long delta) { return value += delta; }
  public long getAndAdd(long delta) { return addAndGet(delta) - delta; }
  public long incrementAndGet() { return addAndGet(1); }
  public long decrementAndGet() { return addAndGet(-1); }
  public long getAndIncrement() { return getAndAdd(1); }
  public long getAndDecrement() { return getAndAdd(-1); }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return (double) value; }
}
