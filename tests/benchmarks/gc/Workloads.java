// The work of workloads.cpp, for HotSpot:  java Workloads WORKLOAD ROUNDS

public final class Workloads {
  static final class Node {
    Node left, right;

    Node(Node left, Node right) {
      this.left = left;
      this.right = right;
    }
  }

  static final class WideNode {
    WideNode left, right;
    long payload;

    WideNode(WideNode left, WideNode right) {
      this.left = left;
      this.right = right;
    }
  }

  static final class Entry {
    long[] value;
    Entry unused;
  }

  static Node buildTree(int depth) {
    return depth == 0 ? new Node(null, null) : node(buildTree(depth - 1), buildTree(depth - 1));
  }

  static WideNode buildWideTree(int depth) {
    return depth == 0 ? new WideNode(null, null) : wideNode(buildWideTree(depth - 1), buildWideTree(depth - 1));
  }

  // These allocate after their arguments, as the C++ does. A `new` in place would allocate before them.
  static Node node(Node left, Node right) {
    return new Node(left, right);
  }

  static WideNode wideNode(WideNode left, WideNode right) {
    return new WideNode(left, right);
  }

  static void growTree(WideNode node, int depth) {
    if (depth == 0) return;
    node.left = new WideNode(null, null);
    node.right = new WideNode(null, null);
    growTree(node.left, depth - 1);
    growTree(node.right, depth - 1);
  }

  static long countNodes(Node node) {
    return node.left == null ? 1 : 1 + countNodes(node.left) + countNodes(node.right);
  }

  static long countNodes(WideNode node) {
    return node.left == null ? 1 : 1 + countNodes(node.left) + countNodes(node.right);
  }

  static long topDown(int depth) {
    WideNode root = new WideNode(null, null);
    growTree(root, depth);
    return root.right == null ? 0 : 1;
  }

  static long gcbench() {
    WideNode lasting = buildWideTree(18);
    long[] array = new long[1 << 19];
    for (int i = 0; i < array.length; i++) array[i] = i;

    long sum = 0;
    for (int depth = 4; depth <= 18; depth += 2) {
      for (int i = 0; i < 2 << (19 - depth); i++) {
        sum += topDown(depth);
        sum += buildWideTree(depth).right == null ? 0 : 1;
      }
    }
    return sum + countNodes(lasting) + array[1000];
  }

  static long binaryTrees() {
    long sum = countNodes(buildTree(19));
    Node lasting = buildTree(18);
    for (int depth = 4; depth <= 18; depth += 2) {
      for (int i = 0; i < 8 << (18 - depth); i++) sum += countNodes(buildTree(depth));
    }
    return sum + countNodes(lasting);
  }

  static long cache() {
    Entry[] table = new Entry[1 << 18];
    long state = 1;
    long sum = 0;
    for (int request = 0; request < 1_000_000; request++) {
      sum += countNodes(buildTree(3));
      int key = request;
      if (request >= table.length) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        key = (int) (state >>> 33) & (table.length - 1);
      }
      if (table[key] != null) sum += table[key].value[0];

      long[] value = new long[8];
      value[0] = request;
      Entry entry = new Entry();
      entry.value = value;
      table[key] = entry;
    }
    return sum;
  }

  static long oneThread() {
    Node lasting = buildTree(17);
    Node[] recent = new Node[64];
    long nodes = 0;
    for (int i = 0; i < 200_000; i++) {
      Node tree = buildTree(5);
      recent[i % 64] = tree;
      nodes += countNodes(tree);
    }
    return nodes + countNodes(lasting);
  }

  static long threads() throws InterruptedException {
    long[] sums = new long[4];
    Thread[] running = new Thread[sums.length];
    for (int i = 0; i < sums.length; i++) {
      int index = i;
      running[i] = new Thread(() -> sums[index] = oneThread());
      running[i].start();
    }
    for (Thread thread : running) thread.join();
    return sums[0] + sums[1] + sums[2] + sums[3];
  }

  static long run(String workload) throws InterruptedException {
    switch (workload) {
      case "gcbench": return gcbench();
      case "binary-trees": return binaryTrees();
      case "cache": return cache();
      case "threads": return threads();
      default: return VmWorkloads.run(workload);
    }
  }

  public static void main(String[] args) throws InterruptedException {
    for (int round = Integer.parseInt(args[1]); round > 0; round--) {
      long start = System.nanoTime();
      long sum = run(args[0]);
      System.out.println("round " + (System.nanoTime() - start) / 1e6 + " sum " + sum);
    }
  }
}
