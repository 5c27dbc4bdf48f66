package java.lang.ref;

/** The VM lays its two subclasses out so that the collector may clear the referent. */
public abstract class Reference<T> {
  Reference(T referent) { refer(referent); }
  private native void refer(T referent);
  public native T get();
  public void clear() { refer(null); }
  public static void reachabilityFence(Object object) {}
}
