import java.util.*;

public class Records {
  record Point(int x, int y) {
    Point {
      if (x < 0) throw new IllegalArgumentException("x: " + x);
    }
  }
  record Mixed(
      String name, double weight, long id, char grade, boolean ok, byte b, float f, List<Point> path) {}
  record Empty() {}
  record Pair<A, B>(A first, B second) {}
  public static void main(String[] args) throws Exception {
    var m = new Mixed(null, -0.0, 1L << 40, 'A', true, (byte) -1, 1.5f, List.of(new Point(1, 2)));
    System.out.println(m + " " + m.hashCode());
    System.out.println(m.equals(new Mixed(null, 0.0, 1L << 40, 'A', true, (byte) -1, 1.5f, m.path())) + " "
        + new Empty() + new Empty().equals(new Empty()) + new Pair<>(1, "a").equals(null));
    Set<Point> seen = new HashSet<>();
    for (int i = 0; i < 9; i++) seen.add(new Point(i % 3, i % 2));
    System.out.println(seen);
    try {
      new Point(-1, 0);
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }
    Object o = m;
    if (o instanceof Mixed x && x.ok()) System.out.println("""
    grade:
      %s""".formatted(x.grade())); } }
