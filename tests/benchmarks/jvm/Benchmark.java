import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import java.util.regex.*;
import java.util.stream.*;

/** Runs one workload, and prints its checksum. It needs JDK 21 or later. */
public class Benchmark {
  static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
  interface Shape {
    int area();
  }
  record Square(int side) implements Shape {
    public int area() { return side * side; }
  }
  record Rect(int w, int h) implements Shape {
    public int area() { return w * h; }
  }
  static long dispatch() {
    Shape[] shapes = {new Square(2), new Rect(2, 3), () -> 7};
    long sum = 0;
    for (int i = 0; i < 40_000_000; i++) sum += shapes[i % 3].area();
    return sum;
  }
  static class Body {
    double x, v = 1;
    int bounces;
  }
  static long fields() {
    Body b = new Body();
    for (int i = 0; i < 40_000_000; i++) {
      b.v -= b.x * 0.01;
      b.x += b.v * 0.01;
      if (b.x > 0.5) b.bounces++;
    }
    return b.bounces;
  }
  static long sieve() {
    long count = 0;
    for (int round = 0; round < 30; round++) {
      boolean[] composite = new boolean[1_000_000];
      for (int i = 2; i < composite.length; i++) {
        if (composite[i]) continue;
        count++;
        for (int j = 2 * i; j < composite.length; j += i) composite[j] = true;
      }
    }
    return count;
  }
  static long matrices() {
    int n = 450;
    double[][] a = new double[n][n], c = new double[n][n];
    for (int i = 0; i < n * n; i++) a[i / n][i % n] = i % 7;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++) c[i][j] += a[i][k] * a[k][j];
    return (long) c[17][42];
  }
  record Tree(Tree left, Tree right) {
    static Tree of(int depth) {
      return depth == 0 ? new Tree(null, null) : new Tree(of(depth - 1), of(depth - 1));
    }
    int size() { return left == null ? 1 : 1 + left.size() + right.size(); }
  }
  static long allocation() {
    long nodes = 0;
    for (int i = 0; i < 600; i++) nodes += Tree.of(14).size();
    return nodes;
  }
  static long strings() {
    long sum = 0;
    for (int i = 0; i < 1_000_000; i++) {
      String s = "item " + i + ":" + (i & 7);
      sum += s.hashCode() + s.indexOf(':') + s.substring(2).toUpperCase().length();
      for (int j = 0; j < s.length(); j++) sum += s.charAt(j);
    }
    return sum;
  }
  static long collections() {
    Map<Integer, Integer> counts = new HashMap<>();
    List<Integer> all = new ArrayList<>();
    for (int i = 0; i < 1_000_000; i++) {
      int key = (int) (i * 7919L % 10007);
      counts.merge(key, 1, Integer::sum);
      all.add(key);
    }
    Collections.sort(all);
    return counts.size() + all.get(5000);
  }
  static long exceptions() {
    long caught = 0;
    for (int i = 0; i < 400_000; i++) {
      try {
        if (i % 2 == 0) throw new IllegalStateException();
        caught += i / (i & 2);
      } catch (RuntimeException e) {
        caught++;
      }
    }
    return caught;
  }
  static int counter;
  static synchronized void increment() { counter++; }
  static long monitors() {
    for (int i = 0; i < 10_000_000; i++) increment();
    return counter;
  }
  static long streams() {
    List<String> words = IntStream.range(0, 20_000).mapToObj(i -> Integer.toString(i * 31, 7)).toList();
    long sum = 0;
    for (int round = 0; round < 100; round++) {
      sum += words.stream().filter(w -> w.length() > 3).collect(Collectors.groupingBy(w -> w.charAt(1), Collectors.counting())).size();
      sum += words.stream().mapToInt(String::length).map(n -> n * n).sum();
    }
    return sum;
  }
  static long formats() {
    Pattern pattern = Pattern.compile("(\\w+)=(\\d+)[.,](\\d+)");
    long sum = 0;
    for (int i = 0; i < 100_000; i++) {
      Matcher found = pattern.matcher(String.format("%5d: key%x=%.2f", i, i, i / 7.0));
      if (found.find()) sum += found.group(1).length() + Integer.parseInt(found.group(3));
    }
    return sum;
  }
  sealed interface Term {}
  record Literal(int value) implements Term {}
  record Sum(Term left, Term right) implements Term {}
  record Negation(Term inner) implements Term {}
  static Term term(int depth) {
    return depth <= 0 ? new Literal(depth + 3) : new Sum(term(depth - 1), new Negation(term(depth - 2)));
  }
  static int value(Term term) {
    return switch (term) {
      case Literal(int value) -> value;
      case Sum(Term left, Term right) -> value(left) + value(right);
      case Negation(Term inner) -> -value(inner);
    };
  }
  static long patterns() {
    Term term = term(18);
    long sum = 0;
    for (int i = 0; i < 600; i++) sum += value(term) + (i % 10 == 0 ? term.hashCode() : 0);
    return sum;
  }
  static long reflection() throws ReflectiveOperationException {
    var area = Rect.class.getMethod("area");
    var make = Rect.class.getDeclaredConstructor(int.class, int.class);
    var bounces = Body.class.getDeclaredField("bounces");
    Body body = new Body();
    for (int i = 0; i < 3_000_000; i++) bounces.setInt(body, bounces.getInt(body) + (int) area.invoke(make.newInstance(i, 3)));
    return body.bounces;
  }
  static long contention() {
    Map<Integer, Integer> counts = new ConcurrentHashMap<>();
    Lock lock = new ReentrantLock();
    int[] locked = {0};
    try (ExecutorService pool = Executors.newFixedThreadPool(4)) {
      for (int thread = 0; thread < 4; thread++) {
        pool.execute(() -> {
          for (int i = 0; i < 500_000; i++) {
            counts.merge(i % 1000, 1, Integer::sum);
            increment();
            lock.lock();
            locked[0]++;
            lock.unlock();
          }
        });
      }
    }
    return counts.get(7) + counter + locked[0];
  }
  public static void main(String[] args) throws ReflectiveOperationException {
    if (args.length == 0) return;
    long checksum = switch (args[0]) {
      case "calls" -> fib(38);
      case "dispatch" -> dispatch();
      case "fields" -> fields();
      case "sieve" -> sieve();
      case "matrices" -> matrices();
      case "allocation" -> allocation();
      case "strings" -> strings();
      case "collections" -> collections();
      case "exceptions" -> exceptions();
      case "monitors" -> monitors();
      case "streams" -> streams();
      case "formats" -> formats();
      case "patterns" -> patterns();
      case "reflection" -> reflection();
      case "contention" -> contention();
      default -> throw new IllegalArgumentException(args[0]);
    };
    System.out.println(checksum);
  }
}
