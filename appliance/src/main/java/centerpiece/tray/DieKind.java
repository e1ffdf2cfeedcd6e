package centerpiece.tray;

public enum DieKind {
    COIN(2),
    D4(4),
    D6(6),
    D8(8),
    D10(10),
    D12(12),
    D20(20),
    D100(100);

    final int sides;

    DieKind(int sides) {
        this.sides = sides;
    }
}
