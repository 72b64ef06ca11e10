use benches::kernel::{Kernel, Port, Village};

pub(crate) fn the_port_does_what_the_kernel_does() {
    let (mut ours, mut port) = (Village::<Kernel>::new(24), Village::<Port>::new(24));
    for tick in 0..700 {
        ours.tick();
        port.tick();
        assert!(tick % 20 != 0 || ours.agrees_with(&port), "they differ after tick {tick}");
    }
    ours.tick();
    assert!(!ours.agrees_with(&port), "one more tick must show");
}
