package java.util;

/** Not one of java's classes. The keys of a map, which is what every set here is. */
public class KeySet<E> extends AbstractSet<E> {
  final Map<E, Object> map;
  private final boolean canAdd;
  public KeySet(Map<E, ?> map, boolean canAdd) {
    this.map = (Map<E, Object>) map;
    this.canAdd = canAdd;
  }
  public int size() { return map.size(); }
  public boolean contains(Object value) { return map.containsKey(value); }
  public boolean add(E e) { return canAdd ? map.put(e, Boolean.TRUE) == null : super.add(e); }
  public boolean remove(Object value) {
    if (canAdd) return map.remove(value) != null;
    boolean had = contains(value);
    map.remove(value);
    return had;
  }
  public void clear() { map.clear(); }
  public Iterator<E> iterator() { return new AbstractMap.Halves<>(map, true); }
}
