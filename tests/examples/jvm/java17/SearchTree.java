import java.util.*;

public class SearchTree<T extends Comparable<T>> implements Iterable<T> {
  private class Node {
    T value;
    Node left, right;
    Node(T value) {
      this.value = value;
      size++;
    }
  }
  private Node root;
  private int size;
  private Node insert(Node n, T v) {
    if (n == null) return new Node(v);
    if (v.compareTo(n.value) < 0)
      n.left = insert(n.left, v);
    else
      n.right = insert(n.right, v);
    return n;
  }
  public Iterator<T> iterator() {
    return new Iterator<>() {
      final Deque<Node> path = new ArrayDeque<>();
      {
        descend(root);
      }
      private void descend(Node n) {
        for (; n != null; n = n.left) path.push(n);
      }
      public boolean hasNext() { return !path.isEmpty(); }
      public T next() {
        Node n = path.pop();
        descend(n.right);
        return n.value;
      }
    };
  }
  public static void main(String[] args) throws Exception {
    var tree = new SearchTree<String>();
    for (int i = 0; i < 40; i++) tree.root = tree.insert(tree.root, Integer.toString(i * 37 % 101, 36));
    var all = new StringJoiner(" ", "[", "]");
    tree.forEach(all::add);
    System.out.println(tree.size + " " + all);
  }
}
