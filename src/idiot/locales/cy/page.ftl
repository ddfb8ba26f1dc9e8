close = Cau
