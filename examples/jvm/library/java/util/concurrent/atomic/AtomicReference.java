package java.util.concurrent.atomic;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReference<V> {
  private volatile V value;
  public AtomicReference() {}
  public AtomicReference(V value) { this.value = value; }
  public V get() { return value; }
  public synchronized void set(V next) { value = next; }
  public void lazySet(V next) { set(next); }
  public synchronized V getAndSet(V next) {
    V old = value;
    value = next;
    return old;
  }
  public synchronized boolean compareAndSet(V expected, V next) {
    if (value != expected) return false;
    value = next;
    return true;
  }
  public String toString() { return String.valueOf(value); }
  public V getAndUpdate(UnaryOperator<V> f) {
    for (;;) {
      V old = value;
      if (compareAndSet(old, f.apply(old))) return old;
    }
  }
  public V updateAndGet(UnaryOperator<V> f) {
    for (;;) {
      V old = value, next = f.apply(old);
      if (compareAndSet(old, next)) return next;
    }
  }
  public V getAndAccumulate(V x, BinaryOperator<V> f) { return getAndUpdate(old -> f.apply(old, x)); }
  public V accumulateAndGet(V x, BinaryOperator<V> f) { return updateAndGet(old -> f.apply(old, x)); }
}
