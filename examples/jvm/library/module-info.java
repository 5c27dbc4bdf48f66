module java.base {}
