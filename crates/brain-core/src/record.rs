//! One brain's times, streams and orders, packed into one allocation.

use std::marker::PhantomData;

use crate::gate_stream::GateStream;

/// A blueprint lays out one record, and each of its brains starts with a copy.
#[derive(Clone, Debug)]
pub(crate) struct Record(Box<[u8]>);

/// Where in a record a value lies.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Field<T>(u32, PhantomData<T>);

/// Where in a record the order of a gate's children lies.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OrderField {
    start: u32,
    pub(crate) children: u32,
}

/// A record that is being laid out.
#[derive(Default)]
pub(crate) struct Draft(Vec<u8>);

/// A value that a record keeps in `N` bytes.
pub(crate) trait Packed<const N: usize>: Copy {
    fn pack(self) -> [u8; N];
    fn unpack(bytes: [u8; N]) -> Self;
}

impl Record {
    #[inline]
    pub(crate) fn get<T: Packed<N>, const N: usize>(&self, Field(at, _): Field<T>) -> T {
        let mut bytes = [0; N];
        bytes.copy_from_slice(&self.0[at as usize..at as usize + N]);
        T::unpack(bytes)
    }

    #[inline]
    pub(crate) fn set<T: Packed<N>, const N: usize>(&mut self, Field(at, _): Field<T>, value: T) {
        self.0[at as usize..at as usize + N].copy_from_slice(&value.pack());
    }

    /// Which child, counted as declared, has this place in the order.
    #[inline]
    pub(crate) fn child(&self, order: OrderField, place: u32) -> usize {
        self.0[order.start as usize + place as usize].into()
    }

    #[inline]
    pub(crate) fn order_mut(&mut self, OrderField { start, children }: OrderField) -> &mut [u8] {
        &mut self.0[start as usize..start as usize + children as usize]
    }

    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }
}

impl Draft {
    pub(crate) fn add<T: Packed<N>, const N: usize>(&mut self, first: T) -> Field<T> {
        let field = Field(self.0.len() as u32, PhantomData);
        self.0.extend(first.pack());
        field
    }

    /// The children start in the order declared.
    pub(crate) fn add_order(&mut self, children: usize) -> OrderField {
        let field = OrderField { start: self.0.len() as u32, children: children as u32 };
        self.0.extend((0..=u8::MAX).take(children));
        field
    }

    pub(crate) fn finish(self) -> Record {
        Record(self.0.into())
    }
}

impl Packed<4> for i32 {
    #[inline]
    fn pack(self) -> [u8; 4] {
        self.to_ne_bytes()
    }

    #[inline]
    fn unpack(bytes: [u8; 4]) -> Self {
        Self::from_ne_bytes(bytes)
    }
}

impl Packed<8> for GateStream {
    #[inline]
    fn pack(self) -> [u8; 8] {
        self.0.to_ne_bytes()
    }

    #[inline]
    fn unpack(bytes: [u8; 8]) -> Self {
        Self(i64::from_ne_bytes(bytes))
    }
}
