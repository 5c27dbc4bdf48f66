// Makes and drops WeakReferences to one live object whose class has finalize().
import java.lang.ref.*;
import java.nio.file.*;

public class WeakToFinalizable {
  static int finalized;
  static Object sink;

  @Override @SuppressWarnings("removal") protected void finalize() { finalized++; }

  static long residentMiB() throws Exception {
    return Long.parseLong(Files.readString(Path.of("/proc/self/statm")).split(" ")[1]) / 256;
  }

  static void round(Object target, int count) {
    for (int i = 0; i < count; i++) {
      sink = new WeakReference<>(target);
      if (i % 500_000 == 0) System.gc();
    }
  }

  public static void main(String[] args) throws Exception {
    Object target = new WeakToFinalizable();
    round(target, 500_000);
    long before = residentMiB();
    round(target, 2_000_000);
    System.out.println("grew by over 100 MiB: " + (residentMiB() - before > 100));
    Reference.reachabilityFence(target);
  }
}
