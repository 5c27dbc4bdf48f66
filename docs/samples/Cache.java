import java.util.HashMap;
import java.util.Map;

/** Keeps about 150 MiB of entries, and replaces them over and over, as a service's cache would. */
public class Cache {
  public static void main(String[] arguments) {
    long start = System.nanoTime();
    Map<Integer, int[]> entries = new HashMap<>();
    for (int i = 0; i < 8_000_000; i++) entries.put(i % 1_000_000, new int[20]);
    System.out.printf("heap %d MiB, %.3f s%n", Runtime.getRuntime().maxMemory() >> 20, (System.nanoTime() - start) / 1e9);
  }
}
