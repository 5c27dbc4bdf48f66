package java.util.concurrent.atomic;

public class AtomicBoolean {
  private volatile boolean value;
  public AtomicBoolean() {}
  public AtomicBoolean(boolean value) { this.value = value; }
  public boolean get() { return value; }
  public synchronized void set(boolean next) { value = next; }
  public void lazySet(boolean next) { set(next); }
  public synchronized boolean getAndSet(boolean next) {
    boolean old = value;
    value = next;
    return old;
  }
  public synchronized boolean compareAndSet(boolean expected, boolean next) {
    if (value != expected) return false;
    value = next;
    return true;
  }
  public String toString() { return String.valueOf(value); }
}
