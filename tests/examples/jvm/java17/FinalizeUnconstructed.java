// JLS 12.6.1: an object is not finalizable until Object.<init> has returned on it.
public class FinalizeUnconstructed {
  static final java.util.concurrent.atomic.AtomicInteger finalized = new java.util.concurrent.atomic.AtomicInteger();
  static class Resource {
    Resource(int handle) {}
    @SuppressWarnings({"deprecation", "removal"}) @Override protected void finalize() { finalized.incrementAndGet(); }
  }
  static void tryToMake() {
    try {
      new Resource(Integer.parseInt("not a number"));
    } catch (NumberFormatException e) {
      // The constructor was never entered.
    }
  }
  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 10; i++) tryToMake();
    for (int i = 0; i < 3; i++) { System.gc(); Thread.sleep(20); }
    System.out.println("finalized without a constructor: " + finalized);
  }
}
