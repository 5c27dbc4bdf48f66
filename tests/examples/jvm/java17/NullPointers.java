import java.util.*;

public class NullPointers {
  static class Node {
    Node next;
    int[] data;
    String name;
    Node next() { return next; }
  }
  static Node root;
  Node head = new Node();
  static void attempt(Runnable r) {
    try {
      r.run();
    } catch (NullPointerException e) {
      System.out.println(e.getMessage());
    }
  }
  static int length(int unused, String s) { return s.length(); }
  void walk() { head.next.next = null; }
  public static void main(String[] args) throws Exception {
    Node n = new Node();
    int[][] grid = new int[2][];
    Map<String, Integer> counts = new HashMap<>();
    attempt(() -> root.next = n);
    attempt(() -> System.out.println(n.next.name));
    attempt(() -> n.next().next());
    attempt(() -> n.data[0] = 1);
    attempt(() -> System.out.println(grid[1].length));
    attempt(() -> { int x = counts.get("a"); });
    attempt(() -> length(1, null));
    attempt(new NullPointers()::walk);
    attempt(() -> {
      StringBuilder b = null;
      b.append("x");
    });
    attempt(() -> { throw new NullPointerException(); });
    attempt(() -> Objects.requireNonNull(null, "named"));
    attempt(() -> Arrays.asList((String) null).forEach(String::length)); attempt(() -> { synchronized (n.name) { System.out.println("no");
  }
});
}
}
