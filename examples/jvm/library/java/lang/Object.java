package java.lang;

public class Object {
  public final native Class<?> getClass();
  public native int hashCode();
  public boolean equals(Object other) { return this == other; }
  public String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
  protected Object clone() throws CloneNotSupportedException {
    if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(getClass().getName());
    return copy();
  }
  private native Object copy();
  protected void finalize() throws Throwable {}
  public final native void notify();
  public final native void notifyAll();
  public final void wait() throws InterruptedException { wait(0); }
  public final void wait(long millis, int nanos) throws InterruptedException {
    wait(nanos > 0 ? millis + 1 : millis);
  }
  public final void wait(long millis) throws InterruptedException { Thread.block(this, millis); }
}
