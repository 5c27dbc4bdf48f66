package java.util.concurrent.atomic;

public class LongAdder extends Number {
  private volatile long value;
  public synchronized void add(long delta) { value += delta; }
  public synchronized void reset() { value = 0; }
  public void increment() { add(1); }
  public void decrement() { add(-1); }
  public long sum() { return value; }
  public String toString() { return String.valueOf(value); }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return (double) value; }
}
