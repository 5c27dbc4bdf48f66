package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

public class AtomicInteger extends Number {
  private volatile int value;
  public AtomicInteger() {}
  public AtomicInteger(int value) { this.value = value; }
  public int get() { return value; }
  public synchronized void set(int next) { value = next; }
  public void lazySet(int next) { set(next); }
  public synchronized int getAndSet(int next) {
    int old = value;
    value = next;
    return old;
  }
  public synchronized boolean compareAndSet(int expected, int next) {
    if (value != expected) return false;
    value = next;
    return true;
  }
  public String toString() { return String.valueOf(value); }
  public int getAndUpdate(IntUnaryOperator f) {
    for (;;) {
      int old = value;
      if (compareAndSet(old, f.applyAsInt(old))) return old;
    }
  }
  public int updateAndGet(IntUnaryOperator f) {
    for (;;) {
      int old = value, next = f.applyAsInt(old);
      if (compareAndSet(old, next)) return next;
    }
  }
  public int getAndAccumulate(int x, IntBinaryOperator f) {
    return getAndUpdate(old -> f.applyAsInt(old, x));
  }
  public int accumulateAndGet(int x, IntBinaryOperator f) {
    return updateAndGet(old -> f.applyAsInt(old, x));
  }
  public synchronized int addAndGet(int delta) { return value += delta; }
  public int getAndAdd(int delta) { return addAndGet(delta) - delta; }
  public int incrementAndGet() { return addAndGet(1); }
  public int decrementAndGet() { return addAndGet(-1); }
  public int getAndIncrement() { return getAndAdd(1); }
  public int getAndDecrement() { return getAndAdd(-1); }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return (double) value; }
}
