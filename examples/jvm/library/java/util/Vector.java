package java.util;

public class Vector<E> extends ArrayList<E> {
  public Vector() {}
  public Vector(int capacity) { super(capacity); }
  public Vector(Collection<? extends E> source) { super(source); }
  public synchronized int size() { return super.size(); }
  public synchronized E get(int i) { return super.get(i); }
  public synchronized E set(int i, E e) { return super.set(i, e); }
  public synchronized boolean add(E e) { return super.add(e); }
  public synchronized void add(int i, E e) { super.add(i, e); }
  public synchronized E remove(int i) { return super.remove(i); }
  public synchronized boolean remove(Object value) { return super.remove(value); }
  public synchronized Object[] toArray() { return super.toArray(); }
  public void addElement(E e) { add(e); }
  public E elementAt(int i) { return get(i); }
  public E firstElement() { return getFirst(); }
  public E lastElement() { return getLast(); }
  public Enumeration<E> elements() { return Collections.enumeration(this); }
  public void insertElementAt(E e, int i) { add(i, e); }
  public void setElementAt(E e, int i) { set(i, e); }
  public void removeElementAt(int i) { remove(i); }
  public boolean removeElement(Object value) { return remove(value); }
  public void removeAllElements() { clear(); }
}
