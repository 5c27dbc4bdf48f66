package java.util;

/** A window, with bounds and a direction, on an AVL tree. A new map's window is the whole tree. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable {
  private static final class Node<K, V> extends SimpleEntry<K, V> {
    Node<K, V> left, right;
    int height = 1;
    Node(K key, V value) { super(key, value); }
  }
  private static final class Tree<K, V> {
    Comparator<? super K> given;
    Comparator<Object> order;
    Node<K, V> root;
    int size, changes;
  }
  private static final class Bound {
    Object key;
    boolean inclusive;
  }
  private final Tree<K, V> tree;
  private Bound low, high;
  private boolean descending;
  public TreeMap() { this((Comparator<K>) null); }
  public TreeMap(Comparator<? super K> order) {
    tree = new Tree<>();
    tree.given = order;
    tree.order = Collections.orNatural(order);
  }
  public TreeMap(Map<? extends K, ? extends V> source) {
    this();
    putAll(source);
  }
  public TreeMap(SortedMap<K, ? extends V> source) {
    this(source.comparator());
    putAll(source);
  }
  private TreeMap(TreeMap<K, V> whole, boolean descending) {
    tree = whole.tree;
    low = whole.low;
    high = whole.high;
    this.descending = descending;
  }
  static <K> K keyOf(Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }

  private static int height(Node<?, ?> node) { return node == null ? 0 : node.height; }
  private Node<K, V> measure(Node<K, V> node) {
    node.height = 1 + Math.max(height(node.left), height(node.right));
    return node;
  }
  private Node<K, V> liftLeft(Node<K, V> node) {
    Node<K, V> top = node.left;
    node.left = top.right;
    top.right = measure(node);
    return measure(top);
  }
  private Node<K, V> liftRight(Node<K, V> node) {
    Node<K, V> top = node.right;
    node.right = top.left;
    top.left = measure(node);
    return measure(top);
  }
  private Node<K, V> balance(Node<K, V> node) {
    int lean = height(node.left) - height(node.right);
    if (lean > 1) {
      if (height(node.left.right) > height(node.left.left)) node.left = liftRight(node.left);
      return liftLeft(node);
    }
    if (lean < -1) {
      if (height(node.right.left) > height(node.right.right)) node.right = liftLeft(node.right);
      return liftRight(node);
    }
    return measure(node);
  }
  private Node<K, V> with(Node<K, V> node, Node<K, V> fresh) {
    if (node == null) return fresh;
    if (tree.order.compare(fresh.key, node.key) < 0)
      node.left = with(node.left, fresh);
    else
      node.right = with(node.right, fresh);
    return balance(node);
  }
  private Node<K, V> without(Node<K, V> node, Node<K, V> gone) {
    if (node == gone) {
      if (node.right == null) return node.left;
      node = gone.right;
      while (node.left != null) node = node.left;
      node.right = without(gone.right, node);
      node.left = gone.left;
    } else if (tree.order.compare(gone.key, node.key) < 0) {
      node.left = without(node.left, gone);
    } else {
      node.right = without(node.right, gone);
    }
    return balance(node);
  }

  private boolean isPast(Object key, Bound bound, boolean above) {
    if (bound == null) return false;
    int side = tree.order.compare(key, bound.key);
    return side == 0 ? !bound.inclusive : side > 0 == above;
  }
  private boolean inWindow(Object key) { return !isPast(key, low, false) && !isPast(key, high, true); }
  private static Bound bound(Object key, boolean inclusive) {
    Bound bound = new Bound();
    bound.key = key;
    bound.inclusive = inclusive;
    return bound;
  }
  /**
   * The first node of the window from `start` on, which may be null, in the map's direction or against it.
   */
  private Node<K, V> seek(Bound start, boolean forward) {
    boolean up = forward != descending;
    Node<K, V> best = null;
    for (Node<K, V> node = tree.root; node != null;) {
      boolean fits = !isPast(node.key, start, !up) && !isPast(node.key, up ? low : high, !up);
      if (fits) best = node;
      node = fits == up ? node.left : node.right;
    }
    return best != null && inWindow(best.key) ? best : null;
  }
  Node<K, V> find(Object key) {
    Node<K, V> node = tree.root;
    for (int side; node != null && (side = tree.order.compare(key, node.key)) != 0;)
      node = side < 0 ? node.left : node.right;
    return node != null && inWindow(key) ? node : null;
  }
  private TreeMap<K, V> narrowed(Bound bound, boolean atStart) {
    TreeMap<K, V> view = new TreeMap<>(this, descending);
    if (atStart != descending)
      view.low = bound;
    else
      view.high = bound;
    return view;
  }

  public V put(K key, V value) {
    if (tree.root == null) tree.order.compare(key, key);
    if (!inWindow(key)) throw new IllegalArgumentException("key out of range");
    Node<K, V> node = find(key);
    if (node != null) return node.setValue(value);
    tree.root = with(tree.root, new Node<>(key, value));
    tree.size++;
    tree.changes++;
    return null;
  }
  public V remove(Object key) {
    Node<K, V> node = find(key);
    if (node == null) return null;
    tree.root = without(tree.root, node);
    tree.size--;
    tree.changes++;
    return node.value;
  }
  public int size() {
    if (low == null && high == null) return tree.size;
    int count = 0;
    for (Entry<K, V> e : entrySet()) count++;
    return count;
  }
  public Comparator<? super K> comparator() { return descending ? tree.order.reversed() : tree.given; }
  public Entry<K, V> firstEntry() { return seek(null, true); }
  public Entry<K, V> lastEntry() { return seek(null, false); }
  public Entry<K, V> lowerEntry(K key) { return seek(bound(key, false), false); }
  public Entry<K, V> floorEntry(K key) { return seek(bound(key, true), false); }
  public Entry<K, V> ceilingEntry(K key) { return seek(bound(key, true), true); }
  public Entry<K, V> higherEntry(K key) { return seek(bound(key, false), true); }
  public NavigableMap<K, V> descendingMap() { return new TreeMap<>(this, !descending); }
  public NavigableMap<K, V> headMap(K to, boolean inclusive) { return narrowed(bound(to, inclusive), false); }
  public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
    return narrowed(bound(from, inclusive), true);
  }
  public Set<K> keySet() { return navigableKeySet(); }
  public Set<Entry<K, V>> entrySet() {
    return new Walk<Node<K, V>>() {
      Node<K, V> first() { return seek(null, true); }
      Node<K, V> after(Node<K, V> node) { return seek(bound(node.key, false), true); }
      int changes() { return tree.changes; }
    };
  }
  public Object clone() { return new TreeMap<>(this); }
}
