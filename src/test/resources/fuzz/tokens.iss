CHECK
# name: Tokens
.Shape~4x4~0-4.Var~A~shade~2x2.~R1C1_1~VA1_1_2
.Or.Cage~3~R3C1~R3C2.And.Regex~KDF8MikrWzM0XSo~R1C1~R2C2.Sum~1_=_2_-1~R2C3~VA2.End.End
.Replicate~hQ.Pair~SUE~_up~R1C1~R1C2.End.NFA~AjFAGhA~_~R4C1~-~R4C2
.XSum~R1~~7.Quad~R2C2~1~2.ConnectedValues~VA~1
