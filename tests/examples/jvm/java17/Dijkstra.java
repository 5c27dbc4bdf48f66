import java.util.*;

public class Dijkstra {
  record Edge(int to, int cost) {}
  public static void main(String[] args) throws Exception {
    Random random = new Random(42);
    int n = 30;
    List<List<Edge>> graph = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      graph.add(new ArrayList<>());
      for (int k = 0; k < 3; k++) graph.get(i).add(new Edge(random.nextInt(n), random.nextInt(1, 20)));
    }
    int[] distance = new int[n];
    Arrays.fill(distance, -1);
    var queue = new PriorityQueue<Edge>(Comparator.comparingInt(Edge::cost));
    queue.add(new Edge(0, 0));
    BitSet done = new BitSet();
    while (!queue.isEmpty()) {
      Edge e = queue.poll();
      if (done.get(e.to())) continue;
      done.set(e.to());
      distance[e.to()] = e.cost();
      for (Edge next : graph.get(e.to())) queue.add(new Edge(next.to(), e.cost() + next.cost()));
    }
    System.out.println(Arrays.toString(distance) + done.cardinality());
    System.out.println(random.nextDouble() + " " + random.nextLong() + " " + random.nextGaussian() + " "
        + random.nextBoolean() + " " + random.nextInt(4, 12) + " " + random.nextLong(1000)
        + Arrays.toString(random.ints(3, 0, 10).toArray()));
  }
}
