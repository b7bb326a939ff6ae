- id: bf-which-rshim
  objectives: [2.1]
  stem: >-
    A host has two BlueField-3 cards, and both `/dev/rshim0` and `/dev/rshim1` exist. Only the card at PCIe address
    `a0:00` may be reimaged. How do you choose the device for `bfb-install`?
  choices:
    - wrong: Take the number from the card's `mlx5` device name
      why: The RDMA driver and RShim number their devices independently.
    - right: Find that address in each device's `misc` file
      why: "`DEV_NAME` there gives the PCIe address of the card behind that device."
    - wrong: Take `rshim1`, if that card has the higher address
      why: The numbers are not tied to the order of the addresses, and a wrong guess erases the other card.
    - wrong: Take the one whose Arm side is 192.168.100.2
      why: Both cards have that address by default.

- id: bf-modes
  objectives: [2.1]
  type: matching
  stem: Match each need with the BlueField feature that meets it.
  pairs:
    - left: Use the card as a plain adapter, with the Arm cores inactive
      right: NIC mode
    - left: Run services on the Arm cores, with a trusted host
      right: DPU mode
    - left: Keep a tenant with root on the host from changing the card
      right: Zero-trust mode
    - left: Push an image or open the Arm console from the host
      right: RShim
  explanation: >-
    The modes differ in who owns the adapter and how far the host is trusted. RShim is a management channel, not a mode.
  source: DOCA documentation, BlueField Modes of Operation

- id: bf-no-rshim
  objectives: [2.1]
  stem: >-
    `lspci` on a host shows a BlueField-3, but `bfb-install` fails because `/dev/rshim0` does not exist. Which two
    causes should you check? Choose two.
  choices:
    - wrong: The card's network ports have no cables
      why: RShim runs over PCIe or USB.
    - wrong: The Arm operating system is not installed
      why: RShim is how an empty card gets its operating system.
    - right: The `rshim` service is not running on the host
      why: The service creates the device files.
    - right: The card's BMC is holding the RShim channel
      why: Only one side can have it at a time.
  source: BlueField RShim host driver

- id: bf-bridge
  objectives: [2.1]
  stem: >-
    A BlueField-3 is in DPU mode on Ethernet. After some work on the Arm side, the host cannot pass traffic through it.
    The switch shows the link up without errors, and the host's settings have not changed. Where should you look first?
  choices:
    - right: At the virtual switch on the Arm side
      why: In DPU mode, host traffic reaches the port only through it.
    - wrong: At the transceiver's optical power
      why: The link is up and clean.
    - wrong: At the address of the card's BMC
      why: The BMC is not in the data path.
    - wrong: At the host's `tmfifo_net0` interface
      why: That is a management link, and carries no production traffic.
  source: DOCA documentation 2.9, BlueField Modes of Operation

- id: bf-locked-out
  objectives: [2.1]
  reserved: true
  stem: >-
    An engineer logs in to a BlueField-3 from its host, over `tmfifo_net0`, and turns on all the restrictions of
    zero-trust mode. The session dies, and `/dev/rshim0` no longer answers. The card's management port was never cabled.
    How can the card be managed again?
  choices:
    - wrong: Restart the `rshim` service on the host, and log in again
      why: The card now refuses the host that channel, whatever the service does.
    - wrong: Lift the restrictions with `mlxprivhost` on the host
      why: They are changed from the trusted side, or a tenant could lift them too.
    - wrong: Push a new bundle from the host with `bfb-install`
      why: That goes through RShim, which the host has lost.
    - right: Cable that port, and log in to the Arm side through it
      why: It does not depend on the host, and should have been tested before the change.

- id: bf-reimage
  objectives: [2.1]
  reserved: true
  stem: >-
    The Arm operating system of a BlueField-3 no longer boots. The host is healthy, and `/dev/rshim0` exists. How do you
    reinstall it?
  choices:
    - wrong: Install the `doca-all` profile on the host
      why: That puts software on the host only.
    - wrong: Burn the adapter image with `flint`
      why: That writes the adapter's firmware, not the Arm system.
    - wrong: Restore the defaults with `mlxconfig reset`
      why: That resets firmware settings and installs nothing.
    - right: Push a full bundle with `bfb-install`
      why: RShim can boot the card from an image, whatever is on its storage.
  source: BlueField BSP, Customizing BlueField Software Deployment
