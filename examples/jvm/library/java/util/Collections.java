package java.util;

import java.util.function.IntUnaryOperator;

public final class Collections {
  private static final Comparator<Object> NATURAL = (a, b) -> ((Comparable<Object>) a).compareTo(b);
  private Collections() {}
  static Comparator<Object> orNatural(Comparator<?> order) {
    return order == null ? NATURAL : (Comparator<Object>) order;
  }
  /** A binary search, where `side` compares the element at an index with the key. */
  static int search(int from, int to, IntUnaryOperator side) {
    while (from < to) {
      int middle = from + to - 1 >>> 1, result = side.applyAsInt(middle);
      if (result == 0) return middle;
      if (result < 0)
        from = middle + 1;
      else
        to = middle;
    }
    return ~from;
  }
  public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
    return binarySearch((List<T>) list, key, null);
  }
  public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
    return search(0, list.size(), i -> orNatural(order).compare(list.get(i), key));
  }
  public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
  public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
  public static <T> Comparator<T> reverseOrder() { return reverseOrder(null); }
  public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
    return (Comparator<T>) orNatural(order).reversed();
  }
  public static <T> T min(Collection<? extends T> all) { return min(all, null); }
  public static <T> T max(Collection<? extends T> all) { return max(all, null); }
  public static <T> T max(Collection<? extends T> all, Comparator<? super T> order) {
    return min(all, reverseOrder(order));
  }
  public static <T> T min(Collection<? extends T> all, Comparator<? super T> order) {
    T least = all.iterator().next();
    for (T e : all)
      if (orNatural(order).compare(e, least) < 0) least = e;
    return least;
  }
  public static <T> void swap(List<T> list, int i, int j) { list.set(i, list.set(j, list.get(i))); }
  public static void reverse(List<?> list) {
    for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j);
  }
  public static void shuffle(List<?> list) { shuffle(list, new Random()); }
  public static void shuffle(List<?> list, Random random) {
    for (int i = list.size() - 1; i > 0; i--) swap(list, i, random.nextInt(i + 1));
  }
  public static <T> void rotate(List<T> list, int by) {
    List<T> old = new ArrayList<>(list);
    for (int i = 0; i < old.size(); i++) list.set(Math.floorMod(i + by, old.size()), old.get(i));
  }
  public static <T> void fill(List<T> list, T value) { list.replaceAll(old -> value); }
  public static <T> void copy(List<? super T> target, List<? extends T> source) {
    for (int i = 0; i < source.size(); i++) target.set(i, source.get(i));
  }
  public static <T> boolean addAll(Collection<? super T> target, T... elements) {
    return target.addAll(Arrays.asList(elements));
  }
  public static int frequency(Collection<?> all, Object value) {
    return (int) all.stream().filter(e -> Objects.equals(value, e)).count();
  }
  public static boolean disjoint(Collection<?> a, Collection<?> b) {
    return a.stream().noneMatch(b::contains);
  }
  public static <T> List<T> nCopies(int count, T value) {
    return new AbstractList<T>() {
      public int size() { return count; }
      public T get(int i) {
        Objects.checkIndex(i, count);
        return value;
      }
    };
  }
  public static <T> List<T> emptyList() { return List.of(); }
  public static <T> Set<T> emptySet() { return Set.of(); }
  public static <K, V> Map<K, V> emptyMap() { return Map.of(); }
  public static <T> Iterator<T> emptyIterator() { return List.<T>of().iterator(); }
  public static <T> List<T> singletonList(T value) { return nCopies(1, value); }
  public static <T> Set<T> singleton(T value) { return Set.copyOf(singletonList(value)); }
  public static <K, V> Map<K, V> singletonMap(K key, V value) {
    return Map.ofEntries(new AbstractMap.SimpleEntry<>(key, value));
  }
  public static <T> Set<T> newSetFromMap(Map<T, Boolean> map) { return new KeySet<>(map, true); }
  public static <T> Enumeration<T> enumeration(Collection<T> source) {
    Iterator<T> all = source.iterator();
    return new Enumeration<T>() {
      public boolean hasMoreElements() { return all.hasNext(); }
      public T nextElement() { return all.next(); }
    };
  }
  public static <T> List<T> unmodifiableList(List<? extends T> list) { return new ReadOnly.OfList<>(list); }
  public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new ReadOnly.OfSet<>(set); }
  public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> all) {
    return new ReadOnly.OfCollection<>(all);
  }
  public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
    return new ReadOnly.OfMap<>((Map<K, V>) map);
  }
  public static <T> List<T> synchronizedList(List<T> list) { return new SynchronizedList<>(list); }
  public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return new SynchronizedMap<>(map); }
  public static <T> Set<T> synchronizedSet(Set<T> set) {
    return new AbstractSet<T>() {
      public synchronized int size() { return set.size(); }
      public synchronized boolean add(T e) { return set.add(e); }
      public synchronized boolean remove(Object e) { return set.remove(e); }
      public synchronized boolean contains(Object e) { return set.contains(e); }
      public synchronized Iterator<T> iterator() { return new Snapshot<>(set, this::remove); }
    };
  }
  public static <T> boolean replaceAll(List<T> list, T old, T next) {
    boolean found = list.contains(old);
    list.replaceAll(e -> Objects.equals(e, old) ? next : e);
    return found;
  }
  public static int indexOfSubList(List<?> list, List<?> part) {
    for (int i = 0; i + part.size() <= list.size(); i++)
      if (list.subList(i, i + part.size()).equals(part)) return i;
    return -1;
  }
  public static <T> ArrayList<T> list(Enumeration<T> source) {
    ArrayList<T> all = new ArrayList<>();
    while (source.hasMoreElements()) all.add(source.nextElement());
    return all;
  }
}
